// The profiler's own sums of operator times, by name and by type, for each kind of processor.
#include "importers/mindspore/readers.h"
#include "importers/mindspore/table_units.h"
#include "importers/tables/csv_reader.h"

namespace importers::mindspore {
namespace {

// Of all these files, in all versions.
const std::vector<std::string_view>& operatorColumns() {
    static const std::vector<std::string_view> names{
        "full_op_name", "full_kernel_name", "op_full_name",     "op_type",   "kernel_type", "execution_time",
        "total_time",   "task_duration",    "type_occurrences", "task_time", "percent",     "occurrences"};
    return names;
}

bool isTimeTitle(std::string_view title) {
    return title.ends_with("_time") || title.ends_with("_duration");
}

} // namespace

std::string_view aiCpuClockUnit(const QString& path) {
    CsvReader csv(path, operatorColumns());
    const CsvColumn total = csv.column({"total_time"});
    const CsvColumn start = csv.column({"run_start"});
    const CsvColumn end = csv.column({"run_end"});
    // A run is a part of the total, which is in milliseconds.
    for (int row = 0; row < 100 && csv.next(); ++row) {
        if (csv.number(end).value_or(0) - csv.number(start).value_or(0) >
            2 * csv.number(total).value_or(1e300) + 0.01)
            return "us";
    }
    return "ms";
}

void addOperatorTables(const RankFiles& files, Capture& capture) {
    constexpr std::tuple<File, const char*, std::string_view> tables[] = {
        {File::AiCoreOperators, "aicore_operators", "ms"}, {File::AiCoreTypes, "aicore_operator_types", "ms"},
        {File::AiCpuOperators, "aicpu_operators", "ms"},   {File::CpuOperators, "cpu_operators", "ms"},
        {File::CpuTypes, "cpu_operator_types", "ms"},      {File::GpuOperators, "gpu_operators", "us"},
        {File::GpuTypes, "gpu_operator_types", "us"},      {File::GpuKernels, "gpu_kernels", "us"}};
    for (const auto& [file, name, unit] : tables) {
        const QString path = files[file];
        const std::string_view clockUnit =
            file == File::AiCpuOperators && !path.isEmpty() ? aiCpuClockUnit(path) : "";
        addCsvTable(capture, name, path, operatorColumns(), [unit = unit, clockUnit](std::string_view title) {
            return title.starts_with("run_") ? clockUnit : isTimeTitle(title) ? unit : "";
        });
    }
}

} // namespace importers::mindspore
