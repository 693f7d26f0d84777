/**
 * For every page but the single file, which is all inline and carries a stricter policy of its own.
 * A picture in a teacher's question is a `data:` address.
 */
export const CONTENT_SECURITY_POLICY =
  "default-src 'self'; img-src 'self' data:; base-uri 'none'; object-src 'none'; form-action 'self'"
