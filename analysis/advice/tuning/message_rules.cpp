// Collectives whose messages are small, unaligned, or slowed by the kernels beside them.
#include "analysis/advice/tuning/tuning_rules.h"
#include "model/intervals.h"

#include <cmath>

namespace analysis::advice::tuning {
namespace {

constexpr double smallOnHostBytes = 16e6;
constexpr double smallMessageBytes = 1e6;

std::string bandwidthText(double gigabytesPerSecond) {
    return filled(Words::tr("%1 GB/s"), QString::number(gigabytesPerSecond, 'f', 1).toStdString());
}

std::string bytesText(double bytes) {
    return model::formatBytes(std::llround(std::min(bytes, 9e18)));
}

Suspect suspectOfOperator(const HcclOperator& op, std::string seen) {
    return {op.name,
            {},
            std::move(seen),
            op.slice != model::noSlice ? std::vector{op.slice} : std::vector<model::SliceId>{},
            1,
            op.time.durationNs()};
}

void cutTransit(Suspect& suspect, const HcclOperator& op, double share) {
    if (op.slice != model::noSlice)
        suspect.cut(op.slice,
                    std::llround(std::clamp(share, 0.0, 1.0) *
                                 static_cast<double>(std::min(op.transitNs, op.time.durationNs()))));
}

// A rank without collectives lacks nothing.
Outcome lackOfTraffic(const RankFacts& facts) {
    if (!facts.onNpu || !facts.rank->hasTrack(model::TrackRole::Communication))
        return {};
    return lacking(
        Words::tr("What collectives moved is in communication.json or analysis.db. To record it, set "
                  "profiler_level=ProfilerLevel.Level1."));
}

std::string withSampleNote(std::string evidence, const HcclTraffic& traffic) {
    return traffic.sampled
               ? evidence + ' ' +
                     filled(Words::tr("Without communication.json, only the first %1 collectives were read."),
                            model::formatCount(std::ssize(traffic.operators)))
               : evidence;
}

// Adds the small ones of a transport if they are more than a fifth, and says so.
std::string findSmallOperators(const HcclTraffic& traffic, bool rdma, std::vector<Suspect>& suspects) {
    const double limit = rdma ? smallMessageBytes : smallOnHostBytes;
    std::vector<const HcclOperator*> small;
    std::int64_t all = 0;
    Traffic large;
    for (const HcclOperator& op : traffic.operators) {
        const Traffic& moved = rdma ? op.rdma : op.sdma;
        all += moved.bytes > 0 ? 1 : 0;
        if (moved.bytes >= limit)
            large.add(moved);
        else if (moved.bytes > 0)
            small.push_back(&op);
    }
    if (5 * std::ssize(small) <= all)
        return {};
    const char* transport = rdma ? "RDMA" : "SDMA";
    for (const HcclOperator* op : small) {
        const Traffic& moved = rdma ? op->rdma : op->sdma;
        suspects.push_back(
            suspectOfOperator(*op, filled(Words::tr("%1 over %2 at %3"), bytesText(moved.bytes), transport,
                                          bandwidthText(moved.bandwidth()))));
        if (large.bandwidth() > 0 && moved.timeNs > 0)
            cutTransit(suspects.back(), *op,
                       (1 - moved.bandwidth() / large.bandwidth()) * static_cast<double>(moved.timeNs) /
                           (static_cast<double>(op->sdma.timeNs) + static_cast<double>(op->rdma.timeNs)));
    }
    return filled(
        Words::tr("%1 of the %2 collectives that use %3 move less than %4 MB, which is more than a fifth."),
        model::formatCount(std::ssize(small)), model::formatCount(all), transport,
        model::formatNumber(limit / 1e6));
}

Outcome smallHcclMessages(RankFacts& facts) {
    std::vector<Suspect> suspects;
    std::string evidence;
    for (const bool rdma : {false, true}) {
        if (const std::string said = findSmallOperators(facts.traffic(), rdma, suspects); !said.empty())
            evidence += (evidence.empty() ? "" : " ") + said;
    }
    if (suspects.empty())
        return {};
    return found(
        facts.rank,
        {Words::tr("Many collectives are small"), withSampleNote(evidence, facts.traffic()),
         Words::tr(
             "Send fewer and larger messages: use larger batches or gradient buckets, accumulate gradients, "
             "prefer ZeRO-1 or ZeRO-2 to ZeRO-3, or use a fused optimiser."),
         Words::tr("Merged, their data moves as fast as that of this rank's large collectives.")},
        std::move(suspects));
}

std::optional<std::int64_t> messageBytes(const model::Rank& rank, model::SliceId id) {
    const model::Launch* launch = rank.labelOf(id).bytes ? nullptr : rank.launchOf(id);
    return rank.labelOf(launch && launch->op != model::noSlice ? launch->op : id).bytes;
}

// For NCCL, and for HCCL where only the sizes are known.
Outcome smallCollectives(RankFacts& facts) {
    const model::Rank& rank = *facts.rank;
    std::map<std::pair<model::StringId, model::StringId>, Suspect> small; // by type and group
    std::int64_t all = 0;
    for (model::SliceId id = 0; id < rank.slices.size(); ++id) {
        const std::optional<std::int64_t> bytes =
            rank.slices.kind[id] == model::SliceKind::Collective ? messageBytes(rank, id) : std::nullopt;
        all += bytes > 0 ? 1 : 0;
        if (bytes > 0 && bytes < smallMessageBytes) {
            const model::Label& label = rank.labelOf(id);
            small[{label.type != 0 ? label.type : label.name, label.group}].add(rank, id);
        }
    }
    if (all == 0)
        return facts.onGpu && rank.hasTrack(model::TrackRole::Communication)
                   ? lacking(Words::tr("To record the sizes of NCCL's messages, use PyTorch 2.2 or newer and "
                                       "set record_shapes=True."))
                   : lackOfTraffic(facts);
    // Merging needs several of a kind in a step.
    std::erase_if(small, [&](const auto& kind) {
        return kind.second.count < 4 * std::max<std::int64_t>(1, std::ssize(rank.steps));
    });
    for (auto& [key, suspect] : small) {
        const auto duration = [&](model::SliceId id) { return rank.slices.durationNs[id]; };
        const model::Nanos latencyNs = duration(std::ranges::min(suspect.slices, {}, duration));
        suspect.name = rank.strings[key.first];
        suspect.seen = filled(Words::tr("Each takes at least %1"), model::formatDuration(latencyNs));
        for (std::size_t at = 1; at < suspect.slices.size(); ++at) {
            if (rank.stepOf(suspect.slices[at]) == rank.stepOf(suspect.slices[at - 1]))
                suspect.cut(suspect.slices[at], latencyNs);
        }
    }
    std::vector<Suspect> suspects = suspectsIn(std::move(small));
    if (5 * countOf(suspects) <= all)
        return {};
    Wording words{
        Words::tr("Many collectives are small"),
        filled(
            Words::tr("%1 of %2 collectives carry less than 1 MB, which is more than a fifth. They take %3."),
            model::formatCount(countOf(suspects)), model::formatCount(all),
            model::formatDuration(totalOf(suspects))),
        Words::tr("Send fewer and larger messages: raise DDP's bucket_cap_mb, wrap larger units in FSDP, or "
                  "join small "
                  "tensors before a collective."),
        Words::tr("Those of one kind merge within a step, and each saves the time that the quickest takes.")};
    return found(facts.rank, std::move(words), std::move(suspects));
}

} // namespace

Outcome smallPacketsRule(RankFacts& facts) {
    return facts.onNpu && !facts.traffic().operators.empty() ? smallHcclMessages(facts)
                                                             : smallCollectives(facts);
}

Outcome bandwidthContentionRule(RankFacts& facts) {
    constexpr double slowGigabytesPerSecond = 0.8 * 18;
    const model::Rank& rank = *facts.rank;
    if (!facts.onNpu || facts.traffic().operators.empty())
        return lackOfTraffic(facts);
    if (facts.kernels().groups.empty())
        return lacking(rank.remedy(model::Topic::Kernels));
    model::Intervals products;
    for (const KernelGroup& group : facts.kernels().groups) {
        for (std::size_t at = 0;
             rank.labels[group.label].computeClass == model::ComputeClass::Matmul && at < group.slices.size();
             ++at)
            products.push_back(rank.slices.time(group.slices[at]));
    }
    products = model::merged(std::move(products));
    std::vector<Suspect> suspects;
    Traffic slowed;
    Traffic alone;
    for (const HcclOperator& op : facts.traffic().operators) {
        if (model::lengthWithin(products, op.time) == 0) {
            alone.add(op.sdma);
        } else if (op.sdma.bandwidth() > 0 && op.sdma.bandwidth() < slowGigabytesPerSecond) {
            slowed.add(op.sdma);
            suspects.push_back(suspectOfOperator(op, filled(Words::tr("%1 at %2"), bytesText(op.sdma.bytes),
                                                            bandwidthText(op.sdma.bandwidth()))));
        }
    }
    if (suspects.empty())
        return {};
    std::string evidence = filled(Words::tr("Collectives that overlap matrix products reach %1 over SDMA, "
                                            "against the %2 expected. Their number is %3."),
                                  bandwidthText(slowed.bandwidth()), bandwidthText(slowGigabytesPerSecond),
                                  model::formatCount(std::ssize(suspects)));
    if (alone.bandwidth() > 0)
        evidence +=
            ' ' + filled(Words::tr("Those that run alone reach %1."), bandwidthText(alone.bandwidth()));
    return found(facts.rank,
                 {Words::tr("Collectives and matrix products compete for memory"),
                  withSampleNote(evidence, facts.traffic()),
                  Words::tr("Time a step with the overlap turned off. It speeds both up but hides nothing, "
                            "so only a trial tells which is better.")},
                 std::move(suspects));
}

Outcome byteAlignmentRule(RankFacts& facts) {
    constexpr std::int64_t unit = 512;
    if (!facts.onNpu || facts.traffic().operators.empty())
        return lackOfTraffic(facts);
    std::vector<Suspect> suspects;
    for (const HcclOperator& op : facts.traffic().operators) {
        Traffic aligned;
        Traffic unaligned;
        std::int64_t example = 0;
        for (const Packets& packets : op.sdmaPackets) {
            if (packets.bytes <= unit)
                continue;
            example = packets.bytes % unit != 0 ? std::max(example, packets.bytes) : example;
            (packets.bytes % unit != 0 ? unaligned : aligned)
                .add({static_cast<double>(packets.bytes) * static_cast<double>(packets.count),
                      packets.timeNs});
        }
        if (example == 0)
            continue;
        Suspect& suspect = suspects.emplace_back(
            suspectOfOperator(op, filled(Words::tr("Packets of %1 bytes at %2"), model::formatCount(example),
                                         bandwidthText(unaligned.bandwidth()))));
        if (aligned.bandwidth() > 0 && unaligned.bandwidth() > 0) {
            suspect.seen =
                filled(Words::tr("%1, aligned ones at %2"), suspect.seen, bandwidthText(aligned.bandwidth()));
            // The links work side by side, so the slowest sets the pace.
            cutTransit(suspect, op, 1 - unaligned.bandwidth() / aligned.bandwidth());
        }
    }
    if (suspects.empty())
        return {};
    sortSuspects(suspects);
    Wording words{Words::tr("Collectives send packets that are not aligned"),
                  withSampleNote(filled(Words::tr("%1 of %2 collectives send SDMA packets whose size is no "
                                                  "multiple of 512 bytes. First is %3 (%4)."),
                                        model::formatCount(std::ssize(suspects)),
                                        model::formatCount(std::ssize(facts.traffic().operators)),
                                        suspects.front().name, suspects.front().seen),
                                 facts.traffic()),
                  Words::tr("Pad the buffers so that each rank's part is a multiple of 512 bytes."),
                  Words::tr("Those packets move as fast as the aligned ones of the same collective.")};
    return found(facts.rank, std::move(words), std::move(suspects));
}

} // namespace analysis::advice::tuning
