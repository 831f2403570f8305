#include "analysis/overview/step_report.h"

#include "analysis/coverage.h"
#include "analysis/overview/step_walls.h"
#include "analysis/words.h"

namespace analysis {
namespace {

using model::formatDuration;
using model::WallPart;

// What matters in a step: 2% of it makes a finding, and 10% of idle time or exposed communication is
// unhealthy.
constexpr model::Nanos findingDivisor = 50;
constexpr model::Nanos unhealthyDivisor = 10;

// The work of one part of a step.
struct PartFacts {
    std::int64_t count = 0;
    model::SliceId longest = model::noSlice;
};

// A GPU kernel's name goes without its template arguments and parameters.
std::string briefName(std::string_view name, bool isKernel = false) {
    constexpr qsizetype longest = 48;
    if (isKernel) {
        name.remove_prefix(name.starts_with("void ") ? 5 : 0);
        name = name.substr(0, name.find_first_of("<(", 24));
    }
    const QString text = QString::fromUtf8(name.data(), std::ssize(name));
    return (text.size() <= longest ? text : text.left(longest - 1) + u'…').toStdString();
}

class StepReporter {
public:
    StepReporter(const model::StepWalls& walls, const model::StepWall& step)
        : m_walls(walls), m_rank(*walls.rank),
          m_wallNs(step.time.durationNs()), m_report{walls.rank, walls.onHost, step} {
        m_report.idle = std::make_shared<const IdleTime>(explainIdleTime(walls, step));
        Coverage compute;
        for (const model::SliceId id : workAround(walls, step.time)) {
            const model::TimeRange time = m_rank.slices.time(id).clippedTo(step.time);
            const WallPart part = partOfWork(m_rank.slices.kind[id]);
            const auto index = static_cast<std::size_t>(
                part == WallPart::Compute ? computeClassOf(m_rank, id) : model::ComputeClass::Other);
            PartFacts& facts =
                part == WallPart::Compute ? m_classes[index] : m_parts[static_cast<std::size_t>(part)];
            if (time.durationNs() > 0 && (facts.count++ == 0 || m_rank.slices.durationNs[id] >
                                                                    m_rank.slices.durationNs[facts.longest]))
                facts.longest = id;
            if (part != WallPart::Compute)
                continue;
            const model::Nanos beforeNs = compute.lengthNs;
            compute.add(time);
            m_report.byClassNs[index] += compute.lengthNs - beforeNs;
            m_report.byPhaseNs[static_cast<std::size_t>(phaseOf(m_rank, id))] += compute.lengthNs - beforeNs;
        }
    }

    StepReport finish() && {
        addTransfers();
        addIdleCauses();
        addOutlier();
        const bool healthy = m_report.step[WallPart::Compute] >= m_wallNs - m_wallNs / unhealthyDivisor;
        if (healthy || largestPart() == WallPart::Compute)
            addLargestClass();
        std::ranges::stable_sort(m_report.findings, std::greater{}, &Finding::atStakeNs);
        const std::string subject =
            m_report.step.number
                ? filled(Words::tr("Step %1 takes %2."), std::to_string(*m_report.step.number),
                         formatDuration(m_wallNs))
                : filled(Words::tr("The capture has no steps, and takes %1."), formatDuration(m_wallNs));
        m_report.sentence =
            subject + ' ' +
            (healthy ? filled(Words::tr("Nothing in it stands out: %1 is compute, led by %2."),
                              share(WallPart::Compute), largestClassName())
                     : mainCause());
        return std::move(m_report);
    }

private:
    std::string share(WallPart part) const { return percentText(m_report.step[part], m_wallNs); }
    std::string amount(WallPart part) const {
        return filled(Words::tr("%1 (%2)"), formatDuration(m_report.step[part]), share(part));
    }
    WallPart largestPart() const {
        return static_cast<WallPart>(std::ranges::max_element(m_report.step.partsNs) -
                                     m_report.step.partsNs.begin());
    }
    model::ComputeClass largestClass() const {
        return static_cast<model::ComputeClass>(std::ranges::max_element(m_report.byClassNs) -
                                                m_report.byClassNs.begin());
    }
    std::string largestClassName() const {
        return QString::fromStdString(className(largestClass())).toLower().toStdString();
    }

    void add(Finding finding) {
        if (finding.atStakeNs > 0 && finding.atStakeNs >= m_wallNs / findingDivisor)
            m_report.findings.push_back(std::move(finding));
    }

    std::string longestOf(const PartFacts& facts) const {
        if (facts.count == 0)
            return {};
        const std::string name = briefName(m_rank.name(facts.longest), true);
        const std::string time = formatDuration(m_rank.slices.durationNs[facts.longest]);
        return facts.count == 1 ? filled(Words::tr("One call of %1: %2."), time, name)
                                : filled(Words::tr("Of %1 calls, the longest takes %2: %3."),
                                         model::formatCount(facts.count), time, name);
    }

    void addTransfers() {
        const model::StepWall& step = m_report.step;
        const std::string hidden =
            percentText(step.overlappedNs, step.overlappedNs + step[WallPart::Communication]);
        add({"exposed_communication",
             partName(WallPart::Communication, false),
             filled(Words::tr("Compute overlaps %1 of the communication."), hidden) + ' ' +
                 longestOf(m_parts[static_cast<std::size_t>(WallPart::Communication)]),
             step[WallPart::Communication],
             {WallPart::Communication}});
        add({"copies",
             Words::tr("Exposed copies"),
             longestOf(m_parts[static_cast<std::size_t>(WallPart::Copies)]),
             step[WallPart::Copies],
             {WallPart::Copies}});
    }

    void addIdleCauses() {
        for (std::size_t index = 0; index < idleCauseCount; ++index) {
            const auto cause = static_cast<IdleCause>(index);
            const auto top = std::ranges::find(m_report.idle->groups, cause, &IdleGroup::cause);
            if (top == m_report.idle->groups.end())
                continue;
            const std::string where =
                top->line.empty() ? briefName(top->code)
                : top->code.empty()
                    ? briefName(top->line)
                    : filled(Words::tr("%1, from %2"), briefName(top->code), briefName(top->line));
            const std::string gaps = top->pieces.size() == 1
                                         ? filled(Words::tr("%1 in one gap"), formatDuration(top->totalNs))
                                         : filled(Words::tr("%1 in %2 gaps"), formatDuration(top->totalNs),
                                                  model::formatCount(std::ssize(top->pieces)));
            add({causeId(cause),
                 filled(Words::tr("%1: %2"), partName(WallPart::Idle, m_report.onHost),
                        causeName(cause, m_report.onHost)),
                 where.empty() ? filled(Words::tr("%1."), gaps)
                               : filled(Words::tr("The largest share, %1, is at %2."), gaps, where),
                 m_report.idle->byCauseNs[index],
                 {WallPart::Idle, cause}});
        }
    }

    void addOutlier() {
        const auto isSlow = [this](const model::StepWall& step) {
            return step.outlier && step.time.durationNs() > m_walls.medianNs;
        };
        const bool own = isSlow(m_report.step);
        const model::StepWall& slowest =
            own ? m_report.step
                : *std::ranges::max_element(
                      m_walls.steps, {}, [](const model::StepWall& step) { return step.time.durationNs(); });
        if (!isSlow(slowest))
            return;
        std::array<model::Nanos, model::wallPartCount> extraNs{};
        std::ranges::transform(slowest.partsNs, m_walls.steps[m_walls.typical].partsNs, extraNs.begin(),
                               std::minus{});
        const auto most = std::ranges::max_element(extraNs);
        const std::string title = slowest.time == m_walls.steps.front().time
                                      ? Words::tr("Step %1 is slow, perhaps as warm-up")
                                      : Words::tr("Step %1 is slow");
        const model::Nanos excessNs = slowest.time.durationNs() - m_walls.medianNs;
        const std::string evidence = filled(
            Words::tr("%1 above the median (%2: +%3)."), formatDuration(excessNs),
            partName(static_cast<WallPart>(most - extraNs.begin()), m_report.onHost), formatDuration(*most));
        // Another step's excess is spread over all, so that it compares with what every step loses.
        add({"slow_step",
             filled(title, std::to_string(slowest.number.value_or(0))),
             own ? evidence
                 : evidence + ' ' +
                       filled(Words::tr("At stake is that, averaged over %1 steps."),
                              model::formatCount(std::ssize(m_walls.steps))),
             own ? excessNs : excessNs / std::ssize(m_walls.steps),
             {.step = slowest.number}});
    }

    void addLargestClass() {
        const model::Nanos classNs = std::ranges::max(m_report.byClassNs);
        add({"compute",
             filled(Words::tr("%1: %2"), partName(WallPart::Compute, false), className(largestClass())),
             filled(Words::tr("%1 of all compute."), percentText(classNs, m_report.step[WallPart::Compute])) +
                 ' ' + longestOf(m_classes[static_cast<std::size_t>(largestClass())]),
             classNs,
             {WallPart::Compute, {}, largestClass()}});
    }

    std::string mainCause() const {
        const std::span others = std::span(m_report.step.partsNs).subspan(1);
        const auto loss = static_cast<WallPart>(std::ranges::max_element(others) - others.begin() + 1);
        const auto topCause = std::ranges::max_element(m_report.idle->byCauseNs);
        const std::string cause =
            QString::fromStdString(
                causeName(static_cast<IdleCause>(topCause - m_report.idle->byCauseNs.begin()),
                          m_report.onHost))
                .toStdString();
        std::string lossText =
            loss == WallPart::Communication
                ? filled(Words::tr("%1 goes to communication that overlaps no compute."), amount(loss))
            : loss == WallPart::Copies
                ? filled(Words::tr("%1 goes to copies that overlap no compute."), amount(loss))
                : filled(m_report.onHost ? Words::tr("%1 passes outside operators, led by %2 at %3.")
                                         : Words::tr("The device is idle for %1, led by %2 at %3."),
                         amount(loss), QString::fromStdString(cause).toLower().toStdString(),
                         formatDuration(*topCause));
        if (largestPart() != WallPart::Compute)
            return lossText;
        return filled(Words::tr("%1 of it is compute, led by %2."), share(WallPart::Compute),
                      largestClassName()) +
               ' ' + lossText;
    }

    const model::StepWalls& m_walls;
    const model::Rank& m_rank;
    model::Nanos m_wallNs;
    StepReport m_report;
    std::array<PartFacts, model::wallPartCount> m_parts;
    std::array<PartFacts, model::computeClassCount> m_classes;
};

template <typename Item>
struct OfReport {
    std::optional<int> rank, step;
    Item item;
};

template <typename Item>
model::TableOf<OfReport<Item>> tableOfReports(std::string name, std::vector<OfReport<Item>> rows) {
    model::TableOf<OfReport<Item>> of(std::move(name), std::move(rows));
    of.add("rank", Words::tr("Rank"), model::Unit::Id, &OfReport<Item>::rank);
    of.add("step", Words::tr("Step"), model::Unit::Id, &OfReport<Item>::step);
    return of;
}

} // namespace

StepReport reportOnStep(const model::StepWalls& walls, const model::StepWall& step) {
    return StepReporter(walls, step).finish();
}

std::vector<model::Table> reportTables(const std::vector<StepReport>& reports) {
    using model::Unit;
    struct Share {
        std::string id, name;
        model::Nanos timeNs, wholeNs;
    };
    constexpr const char* classIds[] = {"matmul", "attention", "convolution", "vector", "other"};
    constexpr const char* phaseIds[] = {"forward", "backward", "optimiser"};
    std::vector<OfReport<std::string>> sentences;
    std::vector<OfReport<Finding>> findings;
    std::vector<OfReport<Share>> shares;
    for (const StepReport& report : reports) {
        const std::optional<int> rank = report.rank->number;
        sentences.push_back({rank, report.step.number, report.sentence});
        for (const Finding& finding : report.findings)
            findings.push_back({rank, report.step.number, finding});
        const model::Nanos wholeNs = report.step[WallPart::Compute];
        for (std::size_t i = 0; i < model::computeClassCount; ++i)
            shares.push_back({rank,
                              report.step.number,
                              {classIds[i], className(static_cast<model::ComputeClass>(i)),
                               report.byClassNs[i], wholeNs}});
        for (std::size_t i = 0; i < phaseCount; ++i)
            shares.push_back({rank,
                              report.step.number,
                              {phaseIds[i], phaseName(static_cast<Phase>(i)), report.byPhaseNs[i], wholeNs}});
    }
    auto summary = tableOfReports("summary", std::move(sentences));
    summary.add("text", Words::tr("Summary"), Unit::Text, &OfReport<std::string>::item);
    auto found = tableOfReports("findings", std::move(findings));
    found.add("kind", "", Unit::Text, [](const auto& row) { return row.item.kind; });
    found.add("title", Words::tr("Finding"), Unit::Text, [](const auto& row) { return row.item.title; });
    found
        .add("at_stake_ns", Words::tr("At stake"), Unit::Duration,
             [](const auto& row) { return row.item.atStakeNs; })
        .bar = true;
    found
        .add("evidence", Words::tr("Evidence"), Unit::Text, [](const auto& row) { return row.item.evidence; })
        .wide = true;
    auto compute = tableOfReports("compute", std::move(shares));
    compute.add("class", "", Unit::Text, [](const auto& row) { return row.item.id; });
    compute.add("name", Words::tr("Compute"), Unit::Text, [](const auto& row) { return row.item.name; });
    compute.add("time_ns", Words::tr("Time"), Unit::Duration,
                [](const auto& row) { return row.item.timeNs; });
    compute.add("share", Words::tr("Share"), Unit::Share,
                [](const auto& row) { return model::shareOf(row.item.timeNs, row.item.wholeNs); });
    return {std::move(summary.table), std::move(found.table), std::move(compute.table)};
}

} // namespace analysis
