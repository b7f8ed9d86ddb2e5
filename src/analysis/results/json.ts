/** Results as scripts read them: the same from `JSON.stringify` as from the command line. */
import type { Species } from "./species.ts";

/** Gives a result its `toJSON`, unlisted, so that the result can still be compared and sent to a worker. */
export function withJson<Result extends object>(
  result: Result,
  toJSON: () => object,
): Result & { toJSON(): object } {
  return Object.defineProperty(result, "toJSON", { value: toJSON, enumerable: false }) as Result & {
    toJSON(): object;
  };
}

/** A copy in which every bigint is a decimal string, and every Text is in English. */
export function toPlainJson(value: object): object {
  const plain = (field: unknown): unknown => {
    if (typeof field === "bigint") return String(field);
    if (field === null || typeof field !== "object") return field;
    if (Array.isArray(field)) return field.map(plain);
    return "en" in field
      ? field.en
      : Object.fromEntries(Object.entries(field).map(([key, each]) => [key, plain(each)]));
  };
  return plain(value) as object;
}

/** One kind of object and how many there are, ready for `toPlainJson`. */
export const countJson = ({
  apgcode,
  name,
  count,
}: Pick<Species, "apgcode" | "name"> & { count: number }) => ({
  apgcode,
  name,
  count: BigInt(count),
});
