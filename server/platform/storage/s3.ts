import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  PutObjectCommand,
  S3Client,
  paginateListObjectsV2,
} from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import type { S3Settings } from './settings';
import { inlineDisposition, URL_LIFETIME_SECONDS, type Storage, type StoredObject } from './types';

function clientFor({ region, accessKeyId, secretAccessKey }: S3Settings, endpoint: string | undefined): S3Client {
  return new S3Client({
    region,
    endpoint,
    forcePathStyle: endpoint !== undefined,
    // Both are explicit so that the SDK never searches the machine or its network for them.
    credentials: { accessKeyId, secretAccessKey },
    defaultsMode: 'standard',
    // The default would sign the checksum of an empty body into every upload URL.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 5_000, socketTimeout: 30_000 },
  });
}

export function s3Storage(settings: S3Settings, now: () => Date): Storage {
  const client = clientFor(settings, settings.endpoint);
  const signer = clientFor(settings, settings.publicEndpoint ?? settings.endpoint);
  const Bucket = settings.bucket;
  const lifetime = (): { expiresIn: number; signingDate: Date } => ({
    expiresIn: URL_LIFETIME_SECONDS,
    signingDate: now(),
  });

  return {
    uploadUrl: (Key, { contentType, size }) =>
      getSignedUrl(signer, new PutObjectCommand({ Bucket, Key, ContentType: contentType, ContentLength: size }), {
        ...lifetime(),
        signableHeaders: new Set(['content-type', 'content-length']),
      }),

    downloadUrl: (Key, { contentType, name }) =>
      getSignedUrl(
        signer,
        new GetObjectCommand({
          Bucket,
          Key,
          ResponseContentType: contentType,
          ResponseContentDisposition: inlineDisposition(name),
        }),
        lifetime(),
      ),

    // Only the SDK knows whether the bucket goes in the host name; signing a URL needs no request.
    origin: async () => new URL(await getSignedUrl(signer, new GetObjectCommand({ Bucket, Key: 'any' }))).origin,

    async put(Key, Body, ContentType) {
      await client.send(new PutObjectCommand({ Bucket, Key, Body, ContentType }));
    },

    async get(Key) {
      try {
        const { Body } = await client.send(new GetObjectCommand({ Bucket, Key }));
        return Body ? Buffer.from(await Body.transformToByteArray()) : null;
      } catch (error) {
        if (error instanceof NoSuchKey) return null;
        throw error;
      }
    },

    async remove(Key) {
      await client.send(new DeleteObjectCommand({ Bucket, Key }));
    },

    async list(folder) {
      const objects: StoredObject[] = [];
      for await (const page of paginateListObjectsV2({ client }, { Bucket, Prefix: `${folder}/` })) {
        for (const { Key, LastModified } of page.Contents ?? []) {
          if (Key && LastModified) objects.push({ key: Key, modifiedAt: LastModified });
        }
      }
      return objects;
    },
  };
}
