#include "analysis/overview/step_report.h"

#include "analysis/coverage.h"
#include "analysis/overview/step_walls.h"
#include "analysis/words.h"

namespace analysis {
namespace {

using model::formatDuration;
using model::WallPart;

class StepReporter {
public:
    StepReporter(const model::StepWalls& walls, const model::StepWall& step)
        : m_rank(*walls.rank), m_wallNs(step.time.durationNs()), m_report{walls.rank, walls.onHost, step} {
        m_report.idle = std::make_shared<const IdleTime>(explainIdleTime(walls, step));
        Coverage compute;
        for (const model::SliceId id : workAround(walls, step.time)) {
            const model::TimeRange time = m_rank.slices.time(id).clippedTo(step.time);
            const WallPart part = partOfWork(m_rank.slices.kind[id]);
            const auto index = static_cast<std::size_t>(
                part == WallPart::Compute ? computeClassOf(m_rank, id) : model::ComputeClass::Other);
            PartFacts& facts = part == WallPart::Compute ? m_report.classes[index]
                                                         : m_report.parts[static_cast<std::size_t>(part)];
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
        const std::string subject =
            m_report.step.number
                ? filled(Words::tr("Step %1 takes %2."), std::to_string(*m_report.step.number),
                         formatDuration(m_wallNs))
                : filled(Words::tr("The capture has no steps, and takes %1."), formatDuration(m_wallNs));
        m_report.sentence = sentencesOf(subject, m_report.isSlow() ? mainCause() : computeText());
        return std::move(m_report);
    }

private:
    std::string share(WallPart part) const { return percentText(m_report.step[part], m_wallNs); }
    std::string amount(WallPart part) const {
        return filled(Words::tr("%1 (%2)"), formatDuration(m_report.step[part]), share(part));
    }
    std::string computeText() const {
        return filled(Words::tr("%1 of it is compute, led by %2."), share(WallPart::Compute),
                      QString::fromStdString(className(m_report.largestClass())).toLower().toStdString());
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
        const std::string lossText =
            loss == WallPart::Communication
                ? filled(Words::tr("%1 goes to communication that overlaps no compute."), amount(loss))
            : loss == WallPart::Copies
                ? filled(Words::tr("%1 goes to copies that overlap no compute."), amount(loss))
                : filled(m_report.onHost ? Words::tr("%1 passes outside operators, led by %2 at %3.")
                                         : Words::tr("The device is idle for %1, led by %2 at %3."),
                         amount(loss), QString::fromStdString(cause).toLower().toStdString(),
                         formatDuration(*topCause));
        return m_report.largestPart() != WallPart::Compute ? lossText : sentencesOf(computeText(), lossText);
    }

    const model::Rank& m_rank;
    model::Nanos m_wallNs;
    StepReport m_report;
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
    std::vector<OfReport<Share>> shares;
    for (const StepReport& report : reports) {
        const std::optional<int> rank = report.rank->number;
        sentences.push_back({rank, report.step.number, report.sentence});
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
    auto compute = tableOfReports("compute", std::move(shares));
    compute.add("class", "", Unit::Text, [](const auto& row) { return row.item.id; });
    compute.add("name", Words::tr("Compute"), Unit::Text, [](const auto& row) { return row.item.name; });
    compute.add("time_ns", Words::tr("Time"), Unit::Duration,
                [](const auto& row) { return row.item.timeNs; });
    compute.add("share", Words::tr("Share"), Unit::Share,
                [](const auto& row) { return model::shareOf(row.item.timeNs, row.item.wholeNs); });
    return {std::move(summary.table), std::move(compute.table)};
}

} // namespace analysis
