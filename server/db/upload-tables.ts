export type UploadPurpose = 'avatar' | 'identity' | 'deposit' | 'dispute' | 'activity';

export interface UploadTables {
  uploads: {
    id: string;
    merchant_id: string;
    member_id: number;
    /** Null until it is claimed. */
    purpose: UploadPurpose | null;
    /** Both are JPEG. */
    picture: Uint8Array;
    thumbnail: Uint8Array;
    width: number;
    height: number;
    uploaded_at: Date;
  };
}
