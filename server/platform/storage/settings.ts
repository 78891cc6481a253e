import { z } from 'zod';

export interface S3Settings {
  bucket: string;
  region: string;
  /** Unset for Amazon's own S3. */
  endpoint: string | undefined;
  /** Where browsers reach the store, when that is not where the server does. */
  publicEndpoint: string | undefined;
  accessKeyId: string;
  secretAccessKey: string;
}

const endpoint = z.url({ protocol: /^https?$/, error: 'must be an address such as https://s3.example.com' }).optional();

/** Null, which means local disk, unless S3_BUCKET is set. */
export const s3Environment = z
  .object({
    S3_BUCKET: z.string().optional(),
    S3_REGION: z.string().default('us-east-1'),
    S3_ENDPOINT: endpoint,
    S3_PUBLIC_ENDPOINT: endpoint,
    S3_ACCESS_KEY_ID: z.string().optional(),
    S3_SECRET_ACCESS_KEY: z.string().optional(),
  })
  .transform((env, context): S3Settings | null => {
    const { S3_BUCKET: bucket, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = env;
    const place = { region: env.S3_REGION, endpoint: env.S3_ENDPOINT, publicEndpoint: env.S3_PUBLIC_ENDPOINT };
    if (bucket && accessKeyId && secretAccessKey) return { ...place, bucket, accessKeyId, secretAccessKey };
    if (!bucket && !accessKeyId && !secretAccessKey && !place.endpoint) return null;
    for (const name of ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const) {
      if (!env[name]) context.addIssue({ code: 'custom', path: [name], message: 'must be set to keep files in S3' });
    }
    return z.NEVER;
  });
