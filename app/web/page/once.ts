/** Runs `job` once for each key, unless it fails. */
export function once<Result>(
    jobs: Map<string, Promise<Result>>,
    key: string,
    job: () => Promise<Result>,
): Promise<Result> {
    const result = jobs.get(key) ?? job();
    jobs.set(key, result);
    result.catch(() => jobs.delete(key));
    return result;
}
