// kernel_details.csv, and msprof's op_summary.
#include "importers/ascend_text/readers.h"
#include "importers/labels/kernel_table.h"
#include "importers/labels/label_details.h"
#include "importers/tables/column_names.h"
#include "importers/tables/csv_reader.h"

#include <cmath>

namespace importers::ascend_text {
namespace {

constexpr model::Nanos hopelessNs = 1'000'000; // starts this coarse say nothing of a kernel's place

bool isCounterTitle(std::string_view title) {
    const std::string id = snakeCase(title);
    return startsWithAnyOf(id, {"aic_", "aiv_", "aicore_", "cube_", "mac_", "vec_", "scalar_", "mte",
                                "fixpipe_", "icache_", "total_cycles", "memory_bound", "vector_fops", "ub_",
                                "l0", "l1_", "l2_", "main_mem_"});
}

class KernelCsv {
public:
    struct Place {
        std::int64_t stream;
        std::int32_t device; // -1 if the file does not say
        bool collective;
    };

    KernelTable table;
    std::vector<Place> places; // by row, if asked for
    std::map<int, model::TimeRange> steps;
    std::vector<model::HardwareCounter> counters;
    model::Diagnostics diagnostics;
    bool usable = false;

    KernelCsv(const TableFiles& files, bool withPlaces, bool withCounters, const std::stop_token& stop)
        : m_withPlaces(withPlaces), m_withCounters(withCounters) {
        for (const QString& path : files.files) {
            CsvReader csv(path, files.expected, stop);
            read(csv);
            usable = usable || csv.usable();
            table.resolutionNs = std::max(table.resolutionNs, csv.resolutionNs());
            std::ranges::copy(csv.diagnostics(), std::back_inserter(diagnostics));
        }
        // With the starts lost, the order of the rows and their waits give a likeness of them.
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            KernelRow& kernel = table.rows[row];
            if (withPlaces && table.resolutionNs >= hopelessNs && row > 0)
                kernel.startNs =
                    std::min(model::maxTimeNs,
                             table.rows[row - 1].startNs + table.rows[row - 1].durationNs + m_waitsNs[row]);
            if (const model::TimeRange time{kernel.startNs, kernel.startNs + kernel.durationNs};
                m_steps[row] >= 0) {
                model::TimeRange& step = steps.try_emplace(m_steps[row], time).first->second;
                step = step.united(time);
            }
        }
    }

private:
    static std::int32_t smallNumber(std::optional<std::int64_t> number) {
        return number >= 0 && number <= std::numeric_limits<std::int32_t>::max()
                   ? static_cast<std::int32_t>(*number)
                   : -1;
    }

    void read(CsvReader& csv) {
        const CsvColumn name = csv.column({"Name", "Op Name"});
        const CsvColumn start = csv.column({"Start Time", "Task Start Time"});
        const CsvColumn duration = csv.column({"Duration", "Task Duration"});
        const CsvColumn wait = csv.column({"Wait Time", "Task Wait Time"});
        const CsvColumn core = csv.column({"Accelerator Core", "Task Type"});
        const CsvColumn step = csv.column({"Step Id"});
        const CsvColumn stream = csv.column({"Stream ID"});
        const CsvColumn device = csv.column({"Device_id"});
        const std::pair<Detail, CsvColumn> details[] = {
            {Detail::Type, csv.column({"Type", "OP Type"})},
            {Detail::Core, core},
            {Detail::Shapes, csv.column({"Input Shapes"})},
            {Detail::Dtypes, csv.column({"Input Data Types"})},
            {Detail::Formats, csv.column({"Input Formats"})},
            {Detail::OutputShapes, csv.column({"Output Shapes"})}};
        if (!csv.require(name, "Name") || !csv.require(start, "Start Time(us)") ||
            !csv.require(duration, "Duration(us)"))
            return;
        const std::vector<CsvColumn> counterColumns = findCounters(csv);
        std::vector<double> scales(counters.size());
        for (std::size_t i = 0; i < scales.size(); ++i)
            scales[i] = counters[i].name.ends_with("_ns") ? std::pow(10.0, counterColumns[i].timeScale) : 1;
        std::string packed;
        while (csv.next()) {
            const std::optional<model::Nanos> startNs = csv.timestamp(start);
            const model::Nanos durationNs = startNs ? csv.duration(duration).value_or(-1) : -1;
            if (durationNs < 0 || csv.written(name).empty()) {
                csv.drop(!startNs ? start : durationNs < 0 ? duration : name);
                continue;
            }
            packed.clear();
            for (const auto& [detail, column] : details) {
                const std::string_view value = csv.text(column);
                addDetail(packed, detail, detail == Detail::Type && column && value.empty() ? "N/A" : value);
            }
            table.rows.push_back({*startNs, durationNs, table.labels.intern({csv.written(name), packed})});
            m_steps.push_back(smallNumber(csv.integer(step)));
            if (m_withPlaces) {
                const bool collective =
                    isAnyOf(csv.text(core), {"HCCL", "COMMUNICATION"}) || csv.text(name).starts_with("hcom_");
                places.push_back({smallNumber(csv.integer(stream)),
                                  csv.text(device) == "host" ? -1 : smallNumber(csv.integer(device)),
                                  collective});
                m_waitsNs.push_back(std::max<model::Nanos>(0, csv.duration(wait).value_or(0)));
            }
            for (std::size_t i = 0; m_withCounters && i < counters.size(); ++i) {
                counters[i].value.resize(table.rows.size() - 1, NAN);
                counters[i].value.push_back(static_cast<float>(
                    std::clamp(csv.number(counterColumns[i]).value_or(NAN) * scales[i], -1e38, 1e38)));
            }
        }
    }

    // By counter, which an earlier file may have named already.
    std::vector<CsvColumn> findCounters(const CsvReader& csv) {
        std::vector<CsvColumn> columns(counters.size());
        const auto add = [&](const model::HardwareCounter& counter, CsvColumn column) {
            const auto index = static_cast<std::size_t>(
                std::ranges::find(counters, counter.name, &model::HardwareCounter::name) - counters.begin());
            if (index == counters.size())
                counters.push_back(counter);
            columns.resize(counters.size());
            columns[index] = column;
        };
        for (const std::string& title : csv.header()) {
            if (isCounterTitle(title))
                add(hardwareCounterNamed(title), csv.column({splitTitle(title).name}));
        }
        if (const CsvColumn blocks = csv.column({"Block Dim", "Block Num"}); blocks && !counters.empty())
            add({model::blockDimCounter}, blocks);
        return columns;
    }

    bool m_withPlaces;
    bool m_withCounters;
    std::vector<std::int32_t> m_steps; // by row, as are the waits
    std::vector<model::Nanos> m_waitsNs;
};

void writeKernelLanes(const KernelCsv& kernels, Capture& capture) {
    trace::TraceData& data = capture.records;
    std::vector<model::LabelId> labels;
    for (std::uint32_t label = 0; label < kernels.table.labels.size(); ++label)
        labels.push_back(data.keys.labels.intern(
            {kernels.table.labels[label][0], "", "KERNEL_", kernels.table.labels[label][1]}));
    std::map<std::tuple<bool, int, std::int64_t>, std::uint32_t> lanes;
    for (std::size_t row = 0; row < kernels.table.rows.size(); ++row) {
        const KernelCsv::Place place = kernels.places[row];
        const auto [lane, isNew] =
            lanes.try_emplace({place.collective, place.device, place.collective ? 0 : place.stream});
        if (isNew) {
            const int number = place.device >= 0 ? place.device : capture.source.device.value_or(-1);
            const std::string device = number >= 0 ? "NPU " + std::to_string(number) : "NPU";
            const std::string process = place.collective ? "HCCL" : "Ascend Hardware";
            const std::string pid = std::string(device).append(" ").append(process);
            data.nameProcess(pid, process, place.collective ? 15 : 13, device);
            lane->second = data.lane({pid,
                                      place.collective    ? "Communication"
                                      : place.stream >= 0 ? std::to_string(place.stream)
                                                          : "Kernels",
                                      trace::sublane::main});
        }
        const KernelRow& kernel = kernels.table.rows[row];
        data.lanes[lane->second].add(
            {kernel.startNs, kernel.durationNs, model::noArguments, labels[kernel.label]});
    }
}

// Each form has a few counters that the other lacks, so those of a database stay.
void addCsvCounters(const TableFiles& files, bool isTimeline, model::Rank& into) {
    into.hardwareCounters = std::make_shared<model::HardwareCounterSource>(
        [files, isTimeline, known = into.hardwareCounters](const model::Rank& rank) {
            KernelCsv kernels(files, isTimeline, true, {});
            for (model::HardwareCounter& counter : kernels.counters) {
                counter.value.resize(kernels.table.rows.size(), NAN);
                if (counter.name == model::blockDimCounter) // collectives have none, and 0 says so
                    std::ranges::replace(counter.value, 0.0F, NAN);
            }
            model::HardwareCounters own{matchKernels(rank, kernels.table), std::move(kernels.counters),
                                        kernels.diagnostics};
            return known ? joinCounters(known->of(rank), own) : std::move(own);
        });
}

void describeTimeline(const KernelCsv& kernels, const QString& path, Capture& capture, model::Rank& rank) {
    std::int64_t withoutRow = 0;
    if (const std::int64_t strays = describeKernels(rank, kernels.table, &withoutRow); strays > 0)
        capture.report(model::Severity::Warning, path,
                       Messages::tr("A row is not counted, because the timeline has no such kernel. One "
                                    "of the two may be cut short, or from another capture."),
                       strays);
    if (withoutRow > 0)
        capture.report(model::Severity::Warning, path,
                       Messages::tr("A kernel of the timeline has no row here, and so no type or shapes. The "
                                    "file may be cut short or filtered."),
                       withoutRow);
}

} // namespace

void readKernelTable(const TableFiles& table, Capture& capture) {
    if (capture.kernelsDescribed) {
        if (std::ranges::any_of(CsvReader(table.files.front(), table.expected).header(), isCounterTitle))
            capture.afterLayout.emplace_back(
                [table](model::Rank& rank) { addCsvCounters(table, false, rank); });
        return;
    }
    const bool isTimeline = capture.records.processesNamed("Ascend Hardware").empty();
    const auto kernels = std::make_shared<KernelCsv>(table, isTimeline, false, capture.context.stop);
    capture.report(kernels->diagnostics);
    if (!kernels->usable)
        return markDamaged(table.kind, table.files.front(), capture);
    if (isTimeline && kernels->table.resolutionNs >= hopelessNs)
        capture.report(
            model::Severity::Warning, table.files.front(),
            Messages::tr("With their starts lost, the kernels are laid end to end in the order of the "
                         "rows. Their overlaps and gaps are not real."));
    capture.kernelsDescribed = true;
    if (isTimeline) {
        writeKernelLanes(*kernels, capture);
        kernels->table.rows = std::vector<KernelRow>();
        kernels->places = std::vector<KernelCsv::Place>();
    }
    capture.afterLayout.emplace_back([&capture, table, kernels, isTimeline](model::Rank& rank) {
        if (!isTimeline)
            describeTimeline(*kernels, table.files.front(), capture, rank);
        if (!kernels->counters.empty())
            addCsvCounters(table, isTimeline, rank);
        if (!rank.steps.empty() || (!isTimeline && kernels->table.resolutionNs > 1000))
            return;
        for (const auto& [number, time] : kernels->steps)
            rank.steps.push_back({number, time, false});
        std::ranges::stable_sort(rank.steps, {}, [](const model::Step& step) { return step.time.startNs; });
    });
}

} // namespace importers::ascend_text
