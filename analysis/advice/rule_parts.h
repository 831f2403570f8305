// The rules on where a step's time goes, and what they share.
#pragma once

#include "analysis/advice/rule.h"
#include "analysis/words.h"

namespace analysis::advice {

constexpr model::Nanos slowCollectionNs = 1'000'000;

// A fiftieth of a step is worth a finding.
inline bool matters(const Subject& subject, model::Nanos timeNs) {
    return subject.report && timeNs > 0 && timeNs >= subject.report->step.time.durationNs() / 50;
}

// Also where it is less, but leads idle time that matters: so a slow step's largest part has a finding.
bool idleMatters(const Subject& subject, IdleCause cause);
// "In step 3 the device is idle for 4 ms (10%) from it. The largest share..."; empty if there is none.
std::string idleText(const Subject& subject, IdleCause cause);
std::string amountText(const Subject& subject, model::Nanos timeNs);
// "Of 12 calls, the longest takes 3 ms: aten::item."
std::string longestText(const Subject& subject, std::int64_t count, model::SliceId longest);
std::string shareLimitText();
std::string briefName(std::string_view name, bool isKernel = false);
// The longest first, and no more than are of use as evidence.
std::vector<model::SliceId> longestOf(const Subject& subject, std::vector<model::SliceId> ids);
// Their names, steps, starts and durations.
model::Table sliceList(const model::RankPtr& rank, std::vector<model::SliceId> ids);
// What to record where there are no steps to judge.
Outcome lackingWork(const Subject& subject);
Outcome lackingRuntimeCalls(const Subject& subject);

// step_rules.cpp has the others.
Outcome checkDataLoading(const Subject& subject);
Outcome checkCollections(const Subject& subject);
Outcome checkCompilation(const Subject& subject);
Outcome checkBlockingLaunches(const Subject& subject);
Outcome checkBlockingSyncs(const Subject& subject);
Outcome checkMemoryCalls(const Subject& subject);

Outcome checkSilentHost(const Subject& subject);
Outcome checkHostStalls(const Subject& subject);
Outcome checkLateLaunches(const Subject& subject);
Outcome checkStreamWaits(const Subject& subject);
Outcome checkKernelGaps(const Subject& subject);
Outcome checkUnexplainedGaps(const Subject& subject);

Outcome checkKernelGrowth(const Subject& subject);
Outcome checkCallGrowth(const Subject& subject);

} // namespace analysis::advice
