import { calls } from '../../schemas/api/calls.ts';
import { type CallDeclaration, errorCodes } from '../../schemas/api/declare.ts';
import { staffCalls } from '../../schemas/staff/calls.ts';
import { type StaffCallDeclaration, staffCallPath } from '../../schemas/staff/declare.ts';
import { fileBodyType } from '../../schemas/uploads.ts';
import { statusOf } from '../../server/api/failure.ts';
import { packageVersion } from '../package-root.ts';

const text = { type: 'string' };

function jsonOf(schema: object): object {
  return { 'application/json': { schema } };
}

function envelope(success: boolean, fields: object): object {
  const properties = { success: { const: success }, message: text, ...fields };
  return { type: 'object', required: Object.keys(properties), properties };
}

function exchange(
  { method, request, reply, file }: Pick<CallDeclaration, 'method' | 'request' | 'reply' | 'file'>,
  headers: string[],
): object {
  const required: readonly string[] = request.required ?? [];
  const query = Object.entries(method === 'GET' ? request.properties : {}).map(([field, schema]) => {
    return { name: field, in: 'query', required: required.includes(field), schema };
  });
  return {
    parameters: [...headers.map((header) => ({ $ref: `#/components/parameters/${header}` })), ...query],
    ...(method === 'GET'
      ? {}
      : {
          requestBody: { required: true, content: file ? { [fileBodyType]: {} } : jsonOf(request) },
        }),
    responses: {
      200: { description: 'Success.', content: jsonOf(envelope(true, { value: reply })) },
      default: { $ref: '#/components/responses/Failure' },
    },
  };
}

function operation(name: string, call: CallDeclaration): object {
  const { summary, modId, access, whileClosed = false } = call;
  return {
    operationId: name,
    summary,
    tags: [modId],
    'x-mod-id': modId,
    'x-access': access,
    'x-while-closed': whileClosed,
    ...exchange(call, ['Merchant', 'Language']),
  };
}

function staffOperation(name: string, call: StaffCallDeclaration): object {
  const { summary, reach, roles } = call;
  return {
    operationId: `staff.${name}`,
    summary,
    tags: ['Staff'],
    'x-reach': reach,
    'x-roles': roles,
    ...exchange(call, reach === 'brand' || reach === 'brands' ? ['Merchant'] : []),
  };
}

/** The routes that are no calls: they take no merchant header, and a success has no envelope. */
const otherPaths = {
  '/wps/support/open/{merchant}/{token}': {
    get: {
      operationId: 'openSupport',
      summary: 'The path of a customer-service entry, to be opened as a link',
      parameters: ['merchant', 'token'].map((name) => ({ name, in: 'path', required: true, schema: text })),
      responses: {
        302: { description: 'To the configured address.' },
        default: { $ref: '#/components/responses/Failure' },
      },
    },
  },
  '/livez': {
    get: {
      operationId: 'liveness',
      summary: 'Whether the process answers',
      responses: { 200: { description: 'It does.' } },
    },
  },
  '/readyz': {
    get: {
      operationId: 'readiness',
      summary: 'Whether to send this server traffic',
      responses: {
        200: { description: 'Yes.' },
        503: { description: 'It is stopping, or its database does not answer.' },
      },
    },
  },
  '/healthz': {
    get: {
      operationId: 'health',
      summary: 'Whether the server and its database answer',
      responses: { 200: { description: 'Both answer.' }, 503: { description: 'The database does not.' } },
    },
  },
};

export function generateOpenApi(): string {
  const paths: Record<string, object> = {};
  for (const [name, call] of Object.entries(calls)) {
    paths[call.path] = { ...paths[call.path], [call.method.toLowerCase()]: operation(name, call) };
  }
  for (const [name, call] of Object.entries(staffCalls)) {
    paths[staffCallPath(name)] = { [call.method.toLowerCase()]: staffOperation(name, call) };
  }
  const header = (name: string, description: string): object => ({
    name,
    in: 'header',
    description,
    schema: text,
  });
  const document = {
    openapi: '3.1.0',
    info: {
      title: 'Livery',
      version: packageVersion,
      description: 'Generated from schemas/api and schemas/staff by `npm run generate`.',
    },
    paths: { ...paths, ...otherPaths },
    components: {
      parameters: {
        Merchant: header(
          'Merchant',
          'The brand’s id or api.merchantCode. Without it, the query or the host decides.',
        ),
        Language: header('Language', 'Such as EN or BN, for a query that names no language.'),
      },
      responses: {
        Failure: {
          description: errorCodes.map((code) => `${statusOf[code]} ${code}`).join(', '),
          content: jsonOf(envelope(false, { value: {}, errorCode: { enum: errorCodes } })),
        },
      },
    },
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}
