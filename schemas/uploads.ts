export const maxUploadBytes = 5 * 1024 * 1024;
/** Above what a phone's camera saves by default. A small file can claim any size, and decoding it costs memory. */
export const maxUploadPixels = 52_000_000;
export const uploadTypes = ['image/png', 'image/jpeg'] as const;
/** The `Content-Type` of an upload's body. What it holds is told from its bytes. */
export const fileBodyType = 'application/octet-stream';
/** Where the server gives out the pictures that staff have uploaded. */
export const contentPicturePath = '/wps/content/picture/';
