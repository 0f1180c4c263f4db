// Loaded into a measured process, to report what it has used.
export interface Usage {
  /** Over all its threads. */
  cpuMs: number;
  peakMb: number;
}

process.on("message", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send?.({ cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: (maxRSS * 1024) / 1e6 } satisfies Usage);
});
process.on("disconnect", () => process.exit());
