// The sheets that are there with or without a finding: the summary, ranks, links and comparisons.
#include "analysis/advisor_sheets/sheet_parts.h"
#include "analysis/cluster/cluster_figures.h"
#include "analysis/steps/step_breakdown.h"
#include "model/units.h"

namespace analysis::sheets::advisor {
namespace {

SheetOptions onlySheet(bool SheetOptions::*wanted, Sides<std::optional<int>> steps) {
    SheetOptions options{false, false, false, false, false, false};
    options.*wanted = true;
    options.kernelsByType = true;
    options.steps = steps;
    return options;
}

bool isAskedFor(const advice::Request& request, int rank, std::optional<int> step) {
    return (!request.step || step == request.step) &&
           (request.onlyRanks.empty() || std::ranges::count(request.onlyRanks, rank) > 0);
}

struct TimedStep {
    model::RankPtr rank;
    std::optional<int> step;
    model::Nanos timeNs = 0;
};

// Kernels are compared where the computing differs most, and host calls where the free time does.
std::vector<TimedStep> timedStepsOf(const model::RankPtr& rank, std::optional<int> only, bool ofKernels) {
    std::vector<TimedStep> steps;
    for (const Breakdown& row : rank ? breakDownSteps(rank) : std::vector<Breakdown>()) {
        const std::optional<int> number = row.step ? std::optional(row.step->number) : std::nullopt;
        if (row.time && (!only || number == only))
            steps.push_back({rank, number, ofKernels ? row.time->computingNs : row.time->freeNs});
    }
    return steps;
}

// `base` is what that tool calls the target. None if the ranks differ by less than 5% of their mean.
std::optional<Sides<TimedStep>> slowestAndFastest(const advice::Request& request, bool ofKernels) {
    std::vector<TimedStep> all;
    for (const model::RankPtr& rank : request.graph->ranks())
        std::ranges::move(timedStepsOf(rank, request.step, ofKernels), std::back_inserter(all));
    if (all.empty())
        return std::nullopt;
    double totalNs = 0;
    for (const TimedStep& step : all)
        totalNs += static_cast<double>(step.timeNs);
    const auto [least, most] = std::ranges::minmax(all, {}, &TimedStep::timeNs);
    const auto spreadNs = static_cast<double>(most.timeNs - least.timeNs);
    return most.rank != least.rank && spreadNs >= 0.05 * totalNs / static_cast<double>(all.size())
               ? std::optional(Sides<TimedStep>{most, least})
               : std::nullopt;
}

std::optional<Sides<TimedStep>> mostGrownStep(const advice::Request& request, bool ofKernels) {
    std::optional<Sides<TimedStep>> worst;
    for (std::size_t place = 0; place < request.baselines.size(); ++place) {
        const model::RankPtr& baseline = request.baselines[place];
        const std::vector<TimedStep> own =
            timedStepsOf(request.graph->ranks()[place], request.step, ofKernels);
        const std::vector<TimedStep> other = timedStepsOf(
            baseline,
            baseline && request.step && baseline->stepNumbered(*request.step) ? request.step : std::nullopt,
            ofKernels);
        for (std::size_t at = 0; at < std::min(own.size(), other.size()); ++at) {
            if (!worst || own[at].timeNs - other[at].timeNs > worst->base.timeNs - worst->now.timeNs)
                worst = {own[at], other[at]};
        }
    }
    return worst;
}

std::optional<Sides<TimedStep>> stepsToCompare(const Occasion& occasion, bool ofKernels) {
    const advice::Request& request = occasion.request;
    if (!request.graph)
        return std::nullopt;
    if (occasion.isCluster())
        return request.baselines.empty() ? slowestAndFastest(request, ofKernels)
                                         : mostGrownStep(request, ofKernels);
    const model::RankPtr baseline = request.baselines.empty() ? nullptr : request.baselines.front();
    if (!baseline)
        return std::nullopt;
    const bool hasStep = request.step && baseline->stepNumbered(*request.step);
    return {
        {{request.graph->ranks().front(), request.step}, {baseline, hasStep ? request.step : std::nullopt}}};
}

} // namespace

model::Table summarySheet(const Occasion& occasion) {
    struct Line {
        const char* english;
        const char* chinese;
        std::vector<std::string_view> parts; // rows of the comparison's overall sheet
        double timeMs = 0;
    };
    std::vector<Line> lines{
        {"Computing Time", "计算时长", {"Computing Time"}},
        {"    -- Flash Attention", nullptr, {"\tFlash Attention (Forward)", "\tFlash Attention (Backward)"}},
        {"    -- Conv", nullptr, {"\tConv (Forward)", "\tConv (Backward)"}},
        {"    -- Matmul", nullptr, {"\tMatmul"}},
        {"    -- Vector", nullptr, {"\tVector"}},
        {"    -- SDMA(Tensor Move)", nullptr, {"\tSDMA (Tensor Move)"}},
        {"    -- Other Cube", "    -- 其它Cube", {"\tCube"}},
        {"Uncovered Communication Time", "未被掩盖的通信时长", {"Uncovered Communication Time"}},
        {"    -- Wait", "    -- 等待时长", {"\t\tWait"}},
        {"    -- Transmit", "    -- 传输时长"},
        {"Free Time", "空闲时长", {"Free Time"}},
        {"    -- SDMA", nullptr, {"\tSDMA"}},
        {"    -- Free", "    -- 空闲时长", {"\tFree"}},
        {"E2E Time", "E2E时长", {"E2E Time"}}};
    const advice::Request& request = occasion.request;
    if (!request.graph)
        return {};
    const model::RankPtr& rank = request.graph->ranks().front();
    const Tables overall = compareSheets(
        {rank, rank}, onlySheet(&SheetOptions::overall, {request.step, request.step}), occasion.diagnostics);
    if (overall.empty())
        return {};
    for (std::size_t row = 0; row < overall.front().rowCount; ++row) {
        const std::string name = model::exactText(cellAt(overall.front(), "Index", row));
        for (Line& line : lines) {
            if (std::ranges::count(line.parts, name) > 0)
                line.timeMs += numberIn(cellAt(overall.front(), "base:Duration(ms)", row));
        }
    }
    const double uncoveredMs = lines[7].timeMs;
    lines[8].timeMs = std::min(lines[8].timeMs, uncoveredMs); // groups may wait side by side
    lines[9].timeMs = uncoveredMs - lines[8].timeMs;
    std::vector<SheetRow> rows;
    rows.reserve(lines.size());
    for (const Line& line : lines)
        rows.push_back({occasion.chinese && line.chinese ? line.chinese : line.english,
                        fixedText(line.timeMs, 3), percentCell(line.timeMs / lines.back().timeMs)});
    return plainSheet({}, {"Performance Index", "Duration(ms)", "Duration Ratio"}, std::move(rows));
}

model::Table ranksSheet(const Occasion& occasion) {
    std::vector<SheetRow> rows;
    for (const ClusterRank& rank : occasion.request.cluster->ranks) {
        for (const model::DigestStep& own : rank.digest->steps) {
            if (const model::DigestStep step = stepAsShown(*rank.digest, own);
                isAskedFor(occasion.request, rank.number, step.number))
                rows.push_back({model::toCell(step.number.value_or(-1)), model::toCell(rank.number),
                                inUs(step.computingNs), inUs(step.exposedCommunicationNs),
                                inUs(step.freeNs)});
        }
    }
    std::ranges::sort(rows);
    return plainSheet({}, {"step", "rank_id", "compute(us)", "communication(us)", "free(us)"},
                      std::move(rows));
}

model::Table linksSheet(const Occasion& occasion) {
    using model::Transport;
    std::map<std::pair<int, int>, std::array<std::pair<double, double>, 2>> sums; // bytes and time
    for (const ClusterRank& rank : occasion.request.cluster->ranks) {
        const model::RankDigest& digest = *rank.digest;
        for (const model::DigestPackets& packets : digest.packets) {
            const std::optional<int> step = digest.steps[digest.exchanges[packets.exchange].step].number;
            if (packets.transport == Transport::Local || packets.transport == Transport::Unknown ||
                !isAskedFor(occasion.request, rank.number, step))
                continue;
            auto& [bytes, timeNs] =
                sums[{step.value_or(-1), rank.number}][packets.transport == Transport::Rdma ? 0 : 1];
            bytes += static_cast<double>(packets.bytes);
            timeNs += static_cast<double>(packets.timeNs);
        }
    }
    std::vector<SheetRow> rows;
    for (const auto& [place, transports] : sums) {
        SheetRow& row = rows.emplace_back(SheetRow{model::toCell(place.first), model::toCell(place.second)});
        for (const auto& [bytes, timeNs] : transports)
            append(row, {timeNs > 0 ? roundedTo(bytes / timeNs, 4) : 0.0, bytes / 1e6, timeNs / 1e6});
    }
    return plainSheet({},
                      {"step", "rank_id", "RDMA bandwidth(GB/s)", "RDMA size(mb)", "RDMA time(ms)",
                       "SDMA bandwidth(GB/s)", "SDMA size(mb)", "SDMA time(ms)"},
                      std::move(rows));
}

model::Table comparisonSheet(const Occasion& occasion, bool ofKernels) {
    const std::optional<Sides<TimedStep>> sides = stepsToCompare(occasion, ofKernels);
    if (!sides)
        return {};
    Tables sheets = compareSheets({sides->base.rank, sides->now.rank},
                                  onlySheet(ofKernels ? &SheetOptions::kernels : &SheetOptions::apis,
                                            {sides->base.step, sides->now.step}),
                                  occasion.diagnostics);
    if (sheets.empty())
        return {};
    const auto nameOf = [](const TimedStep& side) {
        return "Rank" + std::to_string(side.rank->number.value_or(0)) +
               (side.step ? " Step" + std::to_string(*side.step) : "");
    };
    model::Table& sheet = sheets.front();
    sheet.name =
        (ofKernels ? "Kernel compare of " : "Api compare of ") +
        (occasion.isCluster() ? nameOf(sides->base) + " and " + nameOf(sides->now) : "Target and Benchmark");
    for (model::Column& column : sheet.columns) // that tool has two spaces there
        column.id = column.id.starts_with(blockPrefixes.now) ? "Benchmark  " + column.title : column.title;
    return std::move(sheet);
}

} // namespace analysis::sheets::advisor
