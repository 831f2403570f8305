// step_trace_time.csv: the profiler's own split of each step, in microseconds.
#include "importers/ascend_text/readers.h"
#include "importers/tables/csv_reader.h"

namespace importers::ascend_text {

void readStepRows(CsvReader& csv, const std::function<bool()>& wanted,
                  const std::function<void(const model::RecordedStep&)>& visit) {
    using Step = model::RecordedStep;
    constexpr std::pair<const char*, model::Nanos Step::*> figures[] = {
        {"Computing", &Step::computingNs},
        {"Communication", &Step::communicationNs},
        {"Communication(Not Overlapped)", &Step::exposedCommunicationNs},
        {"Free", &Step::freeNs}};
    std::vector<CsvColumn> columns;
    for (const auto& [name, member] : figures)
        csv.require(columns.emplace_back(csv.column({name})), name);
    const auto small = [&](const CsvColumn& column) {
        const std::optional<std::int64_t> number = csv.integer(column);
        return number >= 0 && number <= std::numeric_limits<int>::max() ? std::optional<int>(*number)
                                                                        : std::nullopt;
    };
    const CsvColumn number = csv.column({"Step"});
    const CsvColumn device = csv.column({"Device_id"});
    const CsvColumn bubble = csv.column({"Bubble"});
    const CsvColumn preparing = csv.column({"Preparing"});
    std::optional<bool> numbered; // as the first row is
    while (csv.next()) {
        if (wanted && !wanted())
            continue;
        Step step{small(number), small(device)};
        // Such as a row of sums that someone added.
        if (!step.number && (!csv.text(number).empty() || numbered.value_or(false))) {
            csv.drop(number);
            continue;
        }
        std::size_t read = 0;
        for (std::optional<model::Nanos> value;
             read < columns.size() && (value = csv.duration(columns[read])); ++read)
            step.*figures[read].second = *value;
        step.bubbleNs = csv.duration(bubble).value_or(0);
        step.preparingNs = csv.duration(preparing);
        if (read < columns.size()) {
            csv.drop(columns[read]);
            continue;
        }
        numbered = numbered.value_or(step.number.has_value());
        visit(step);
    }
}

void readStepTable(const TableFiles& table, Capture& capture) {
    using Step = model::RecordedStep;
    CsvReader csv(table.files.front(), table.expected, capture.context.stop);
    std::vector<Step> steps;
    readStepRows(csv, {}, [&](const Step& step) { steps.push_back(step); });
    capture.report(csv.diagnostics());
    std::ranges::stable_sort(steps, {}, [](const Step& step) { return std::pair(step.device, step.number); });
    if (steps.size() > capture.steps.size()) // than those of analysis.db
        capture.steps = std::move(steps);
}

} // namespace importers::ascend_text
