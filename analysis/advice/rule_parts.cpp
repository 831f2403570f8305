#include "analysis/advice/rule_parts.h"

namespace analysis::advice {

bool idleMatters(const Subject& subject, IdleCause cause) {
    if (!subject.report)
        return false;
    const auto& byCauseNs = subject.report->idle->byCauseNs;
    const model::Nanos ownNs = byCauseNs[static_cast<std::size_t>(cause)];
    return matters(subject, ownNs == std::ranges::max(byCauseNs) ? subject.report->step[model::WallPart::Idle]
                                                                 : ownNs);
}

std::string amountText(const Subject& subject, model::Nanos timeNs) {
    const model::StepWall& step = subject.report->step;
    const std::string time = model::formatDuration(timeNs);
    const std::string share = percentText(timeNs, step.time.durationNs());
    return step.number ? filled(Words::tr("%1 (%2 of step %3)"), time, share, std::to_string(*step.number))
                       : filled(Words::tr("%1 (%2 of the capture)"), time, share);
}

std::string idleText(const Subject& subject, IdleCause cause) {
    if (!subject.report)
        return {};
    const IdleTime& idle = *subject.report->idle;
    const auto top = std::ranges::find(idle.groups, cause, &IdleGroup::cause);
    if (top == idle.groups.end())
        return {};
    const std::string lost =
        filled(idle.onHost ? Words::tr("This takes %1.") : Words::tr("This leaves the device idle for %1."),
               amountText(subject, idle.byCauseNs[static_cast<std::size_t>(cause)]));
    const std::string where =
        top->line.empty()   ? briefName(top->code)
        : top->code.empty() ? briefName(top->line)
                            : filled(Words::tr("%1, from %2"), briefName(top->code), briefName(top->line));
    const std::string total = model::formatDuration(top->totalNs);
    const std::string gaps = top->pieces.size() == 1 ? filled(Words::tr("%1 in one gap"), total)
                                                     : filled(Words::tr("%1 in %2 gaps"), total,
                                                              model::formatCount(std::ssize(top->pieces)));
    return where.empty()
               ? lost
               : sentencesOf(lost, filled(Words::tr("The largest share, %1, is at %2."), gaps, where));
}

std::string longestText(const Subject& subject, std::int64_t count, model::SliceId longest) {
    if (count == 0)
        return {};
    const std::string name =
        briefName(subject.rank.name(longest), model::isDeviceWork(subject.rank.slices.kind[longest]));
    const std::string time = model::formatDuration(subject.rank.slices.durationNs[longest]);
    return count == 1 ? filled(Words::tr("One call takes %1: %2."), time, name)
                      : filled(Words::tr("Of %1 calls, the longest takes %2: %3."), model::formatCount(count),
                               time, name);
}

std::string shareLimitText() {
    return Words::tr("A healthy step is at least 90% compute, and loses less than 2% to any one cause.");
}

// A GPU kernel's name goes without its template arguments and parameters.
std::string briefName(std::string_view name, bool isKernel) {
    constexpr qsizetype longest = 48;
    if (isKernel) {
        name.remove_prefix(name.starts_with("void ") ? 5 : 0);
        name = name.substr(0, name.find_first_of("<(", 24));
    }
    const QString text = QString::fromUtf8(name.data(), std::ssize(name));
    return (text.size() <= longest ? text : text.left(longest - 1) + u'…').toStdString();
}

std::vector<model::SliceId> longestOf(const Subject& subject, std::vector<model::SliceId> ids) {
    const std::size_t kept = std::min(ids.size(), mostEvidence);
    std::ranges::partial_sort(
        ids, ids.begin() + static_cast<std::ptrdiff_t>(kept), {},
        [&](model::SliceId id) { return std::pair(-subject.rank.slices.durationNs[id], id); });
    ids.resize(kept);
    return ids;
}

model::Table sliceList(const model::RankPtr& rank, std::vector<model::SliceId> ids) {
    using model::SliceId;
    model::TableOf<SliceId> of("evidence", std::move(ids));
    of.add("name", Words::tr("Name"), model::Unit::Text, [rank](SliceId id) { return rank->name(id); });
    of.add("step", Words::tr("Step"), model::Unit::Id, [rank](SliceId id) {
        const model::Step* step = rank->stepOf(id);
        return step ? std::optional(step->number) : std::nullopt;
    });
    of.add("start_ns", "", model::Unit::ClockTime, [rank](SliceId id) { return rank->slices.startNs[id]; });
    of.add("duration_ns", Words::tr("Duration"), model::Unit::Duration, [rank](SliceId id) {
          return rank->slices.durationNs[id];
      }).bar = true;
    of.table.evidence = of.byRow([rank](SliceId id) { return model::SliceRef{rank, id}; });
    return std::move(of.table);
}

Outcome lackingWork(const Subject& subject) {
    return Outcome::lacking(subject.rank.remedy(model::Topic::Kernels));
}

Outcome lackingRuntimeCalls(const Subject& subject) {
    return Outcome::lacking(
        subject.isAscend()
            ? Words::tr("The calls to CANN are recorded with profiler_level at Level1 or above.")
            : Words::tr("The calls to the runtime are recorded with ProfilerActivity.CUDA."));
}

} // namespace analysis::advice
