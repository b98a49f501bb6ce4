import type { FieldProblem } from './accounts.ts';

export const applicationStatuses = ['waiting', 'approved', 'rejected'] as const;
export type ApplicationStatus = (typeof applicationStatuses)[number];

export const applicationFields = {
  contact: { required: true, maxLength: 120 },
  channel: { required: false, maxLength: 200 },
  plan: { required: true, maxLength: 2000 },
} as const;
export type ApplicationField = keyof typeof applicationFields;
export type ApplicationForm = Record<ApplicationField, string>;

/** The page and the server check alike. */
export function checkApplicationField(name: ApplicationField, typed: string): FieldProblem | undefined {
  const { required, maxLength } = applicationFields[name];
  const { length } = typed.trim();
  if (length > maxLength) return 'length';
  return required && length === 0 ? 'required' : undefined;
}
