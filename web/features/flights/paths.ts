export const logPath = (id: string): string => `/flight/detail?id=${id}`;
