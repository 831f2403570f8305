// step_trace_raw_N_detail_time.csv: the device's own marks of each step, in ticks of 10 ns.
#include "importers/mindspore/readers.h"
#include "importers/mindspore/table_units.h"
#include "importers/tables/csv_reader.h"
#include "importers/tables/text_table.h"

namespace importers::mindspore {
namespace {

struct StepRow {
    std::optional<int> number;
    std::optional<model::TimeRange> time;
    std::vector<std::string> cells;
};

std::vector<StepRow> readStepRows(CsvReader& csv) {
    const CsvColumn number = csv.column({"step_num"});
    CsvColumn start = csv.column({"start_point"});
    CsvColumn end = csv.column({"end_point"});
    start.timeScale = end.timeScale = 1;
    std::vector<StepRow> rows;
    while (csv.require(number, "step_num") && csv.require(start, "start_point") &&
           csv.require(end, "end_point") && csv.next()) {
        StepRow& row = rows.emplace_back();
        row.number = indexIn({csv.numberText(number, false), JsonType::Number});
        const std::optional<model::Nanos> startNs = csv.timestamp(start);
        const std::optional<model::Nanos> endNs = csv.timestamp(end);
        // A mark that was not reached is written as zero.
        if (startNs > 0 && endNs >= startNs && *endNs - *startNs <= model::maxDurationNs)
            row.time = {*startNs, *endNs};
        for (std::size_t index = 0; index < csv.header().size(); ++index) {
            const bool read = index == number.index || index == start.index || index == end.index;
            row.cells.emplace_back(csv.numberText({index}, !read));
        }
    }
    // The last row is the average, unless the file was cut off before it.
    if (!rows.empty() && rows.back().number.value_or(0) == 0)
        rows.pop_back();
    // With one step only, 2.x numbers it "-" like the average.
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index].number = rows[index].number.value_or(static_cast<int>(index) + 1);
        rows[index].cells[number.index] = std::to_string(rows[index].number.value_or(0));
    }
    return rows;
}

} // namespace

std::vector<model::Step> readStepTrace(const QString& path, Capture& capture) {
    if (path.isEmpty())
        return {};
    constexpr std::string_view expected[] = {"step_num", "start_point", "end_point", "total"};
    CsvReader csv(path, expected, capture.context.stop);
    const std::vector<StepRow> rows = readStepRows(csv);
    capture.report(csv.diagnostics());
    if (!csv.usable())
        return {};
    std::vector<std::string> titles = csv.header();
    for (std::size_t index = 0; index < titles.size(); ++index)
        titles[index] = index == csv.column({"step_num"}).index ? "step" : titles[index] + "(10 ns)";
    TextTable table("step_trace_detail", std::move(titles));
    std::vector<model::Step> steps;
    std::vector<int> untimed;
    for (const StepRow& row : rows) {
        for (const std::string& cell : row.cells)
            table.add(cell);
        if (row.time)
            steps.push_back({row.number.value_or(0), *row.time, false});
        else
            untimed.push_back(row.number.value_or(0));
    }
    addReadTable(capture, path, std::move(table).finish());
    if (!untimed.empty())
        capture.report(model::Severity::Warning, path,
                       Messages::tr("Step %1 is only in the table, because its start_point and end_point are "
                                    "no span of time.")
                           .arg(untimed.front()),
                       std::ssize(untimed));
    return steps;
}

void placeSteps(const std::vector<model::Step>& steps, const DeviceClock& clock, const QString& path,
                Capture& capture, model::Rank& rank) {
    for (model::SliceId id = 0; id < rank.slices.size(); ++id) {
        if (rank.slices.kind[id] == model::SliceKind::Step && rank.name(id).starts_with("ProfilerStep#"))
            return; // the host's own steps know what each of them launched
    }
    for (model::Step& step : rank.steps)
        step.onHost = false;
    if (steps.empty() || rank.slices.size() == 0)
        return;
    std::vector<model::Step> placed;
    for (const model::Step& step : steps) {
        if (const std::optional<model::TimeRange> time = clock.place(step.time))
            placed.push_back({step.number, *time, false});
    }
    if (!clock.known() && rank.steps.empty())
        capture.report(model::Severity::Note, path,
                       Messages::tr("The steps are only in their table. To put them on the timeline, "
                                    "output_timeline_data_%1.txt or aicpu_intermediate_%1.csv of the same "
                                    "run is needed.")
                           .arg(capture.source.rank.value_or(0)));
    else if (clock.known() && placed.size() < steps.size())
        capture.report(model::Severity::Note, path,
                       Messages::tr("A step is only in its table, because it lies outside the timeline. "
                                    "MindSpore stops writing a timeline at its size limit."),
                       std::ssize(steps) - std::ssize(placed));
    std::ranges::stable_sort(placed, {}, [](const model::Step& step) { return step.time.startNs; });
    if (!placed.empty())
        rank.steps = std::move(placed);
}

} // namespace importers::mindspore
