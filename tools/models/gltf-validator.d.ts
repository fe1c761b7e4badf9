declare module 'gltf-validator' {
  export interface Report {
    issues: { messages: { code: string; message: string; severity: number; pointer?: string }[] };
  }
  export function validateBytes(bytes: Uint8Array): Promise<Report>;
}
