import type { FastifyInstance } from 'fastify';

const formType = 'application/x-www-form-urlencoded';

/** A form arrives as `URLSearchParams`, by which the request's reader tells it from JSON. */
export function registerFormBodies(api: FastifyInstance): void {
  api.addContentTypeParser(formType, { parseAs: 'string' }, (_request, body, done) => {
    done(null, new URLSearchParams(body.toString()));
  });
}
