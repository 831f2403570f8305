// The way of a batch to the device: the dataset pipeline, the queues behind it, and the CPU that it takes.
#include "importers/derived/derived_counters.h"
#include "importers/io/json_file.h"
#include "importers/io/lenient_json.h"
#include "importers/io/text_file.h"
#include "importers/mindspore/readers.h"
#include "importers/mindspore/table_units.h"
#include "importers/tables/text_table.h"
#include "importers/text_tests.h"
#include "model/units.h"

#include <cmath>

namespace importers::mindspore {
namespace {

using Words = std::vector<std::string_view>;

Words splitWords(std::string_view line) {
    constexpr std::string_view spaces = " \t\r";
    Words words;
    for (std::size_t at = 0; (at = line.find_first_not_of(spaces, at)) != std::string_view::npos;
         at += words.back().size())
        words.push_back(line.substr(at, line.find_first_of(spaces, at) - at));
    return words;
}

// `take` says whether it could use the line. Returns whether it could use any.
bool readLines(const QString& path, const QString& form, Capture& capture,
               const std::function<bool(const Words&)>& take) {
    constexpr std::size_t mostBytes = std::size_t{1} << 30;
    constexpr std::size_t blockBytes = 64 << 10;
    TextFile file(path);
    const std::unique_ptr<ByteStream> stream = file.open();
    std::string text;
    for (std::size_t size = 0;
         size == text.size() && size < mostBytes && !capture.context.stop.stop_requested();) {
        text.resize(size + blockBytes);
        const std::size_t got = stream->read(text.data() + size, blockBytes);
        text.resize(size + got);
        size += blockBytes;
    }
    std::int64_t line = 0, used = 0, bad = 0;
    std::pair<std::int64_t, std::size_t> firstBad; // its line and its byte
    for (std::size_t at = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0; at < text.size();) {
        const std::size_t end = std::min(text.find('\n', at), text.size());
        const Words words = splitWords(std::string_view(text).substr(at, end - at));
        ++line;
        if (!words.empty() && take(words))
            ++used;
        else if (!words.empty() && bad++ == 0)
            firstBad = {line, at};
        at = end + 1;
    }
    if (bad > 0)
        capture.diagnostics.push_back(diagnostic(
            model::Severity::Warning, path,
            Messages::tr("Line %1 was left out, because it is not \"%2\".").arg(firstBad.first).arg(form),
            firstBad.second, bad));
    if (!stream->damage().isEmpty())
        capture.report(model::Severity::Warning, path, stream->damage());
    else if (text.size() >= mostBytes)
        capture.report(model::Severity::Warning, path, Messages::tr("Only the first gigabyte was read."));
    else if (used + bad == 0)
        capture.report(model::Severity::Note, path, Messages::tr("The file is empty."));
    return used > 0;
}

// Each batch has a line for each of its times, in milliseconds, and one for the queue that it came from.
void readBatches(const QString& path, const std::string& name, Capture& capture) {
    using Batch = std::array<std::string, 6>;
    std::vector<Batch> batches;
    const bool any = readLines(path, Messages::tr("type kind batch value"), capture, [&](const Words& words) {
        const auto isNumber = [](std::string_view word) { return jsonNumberLength(word) == word.size(); };
        if (words.size() < 4 || !std::ranges::all_of(words, isNumber))
            return false;
        const bool isTime = words[0] == "0" && isAnyOf(words[1], {"0", "1", "2"});
        if (!isTime && words[0] != "1")
            return false;
        const std::size_t column = isTime ? static_cast<std::size_t>(words[1][0] - '0') + 1 : 4;
        if (batches.empty() || batches.back()[0] != words[2] || !batches.back()[column].empty())
            batches.push_back({std::string(words[2])});
        batches.back()[column] = words[3];
        if (!isTime)
            batches.back()[5] = words[1];
        return true;
    });
    TextTable table(
        name, {"batch", "get_time(ms)", "push_time(ms)", "total_time(ms)", "queue_size", "queue_capacity"});
    for (const Batch& batch : batches) {
        for (const std::string& cell : batch)
            table.add(cell);
    }
    if (any)
        addReadTable(capture, path, std::move(table).finish());
}

std::vector<model::CounterSample> readWaits(const QString& path, Capture& capture) {
    TextTable table("get_next_waits", {"name", "start(ns)", "wait(ns)", "queue_size"});
    std::vector<model::CounterSample> sizes;
    readLines(path, Messages::tr("name start end size"), capture, [&](const Words& words) {
        if (words.size() != 4 || words[0] == "node_name") // which heads the file in some versions
            return words.size() == 4;
        const std::optional<model::Nanos> startNs = model::parseScaledDecimal(words[1], 3);
        const std::optional<model::Nanos> endNs = model::parseScaledDecimal(words[2], 3);
        const std::optional<std::int64_t> size = model::parseScaledDecimal(words[3], 0);
        if (!startNs || !endNs || !size || *endNs < *startNs)
            return false;
        table.add(words[0]);
        for (const std::int64_t number : {*startNs, *endNs - *startNs, *size})
            table.add(std::to_string(number));
        sizes.push_back({*startNs, static_cast<double>(*size)});
        return true;
    });
    if (!sizes.empty())
        addReadTable(capture, path, std::move(table).finish());
    return sizes;
}

JsonMembers membersAt(const JsonMembers& members, std::string_view key) {
    return LenientJson::membersOf(memberOf(members, key).raw);
}

std::optional<double> meanOf(const JsonMembers& values) {
    double sum = 0;
    for (const JsonMember& value : values)
        sum += value.value.finiteNumber().value_or(0);
    return values.empty() ? std::nullopt : std::optional(sum / static_cast<double>(values.size()));
}

std::string numberAsCell(std::optional<double> number) {
    return number && std::isfinite(*number) ? QByteArray::number(*number, 'f', 6).toStdString() : "";
}

void reportLackOf(const char* key, const QString& path, Capture& capture) {
    capture.report(model::Severity::Warning, path,
                   Messages::tr("The file was left out because it has no \"%1\".").arg(key));
}

// What MindSpore makes minddata_pipeline_raw_N.csv from, under the same titles.
void readPipelineSamples(const QString& path, Capture& capture) {
    const std::string text = readJsonObject(path, capture.diagnostics);
    const JsonMembers operators = membersAt(LenientJson::membersOf(text), "op_info");
    if (operators.empty())
        return reportLackOf("op_info", path, capture);
    TextTable table("data_pipeline", {"op_id", "op_type", "num_workers", "output_queue_average_size",
                                      "output_queue_length", "output_queue_usage_rate", "children_id"});
    for (const JsonMember& entry : operators) {
        const JsonMembers op = LenientJson::membersOf(entry.value.raw);
        const JsonMembers queue = membersAt(membersAt(op, "metrics"), "output_queue");
        const std::optional<double> size = meanOf(membersAt(queue, "size"));
        const double length = memberOf(queue, "length").finiteNumber().value_or(0);
        for (const std::string_view key : {"op_id", "op_type", "num_workers"})
            table.add(memberOf(op, key).text());
        table.add(numberAsCell(size));
        table.add(memberOf(queue, "length").text());
        table.add(numberAsCell(size && length > 0 ? std::optional(*size / length) : std::nullopt));
        table.add(memberOf(op, "children").raw);
    }
    addReadTable(capture, path, std::move(table).finish());
}

void readCpuUse(const QString& path, Capture& capture) {
    const std::string text = readJsonObject(path, capture.diagnostics);
    const JsonMembers root = LenientJson::membersOf(text);
    std::vector<JsonMembers> series{membersAt(root, "time_stamp")};
    if (series.front().empty())
        return reportLackOf("time_stamp", path, capture);
    std::vector<std::string> titles{"time_stamp(ms)"};
    for (const auto& [key, prefix] : {std::pair("device_info", "host_"), {"process_info", "process_"}}) {
        for (const JsonMember& member : membersAt(root, key)) {
            titles.push_back(prefix + member.key.text());
            series.push_back(LenientJson::membersOf(member.value.raw));
        }
    }
    TextTable samples("cpu_use", std::move(titles));
    for (std::size_t row = 0; row < series.front().size(); ++row) {
        for (const JsonMembers& values : series)
            samples.add(row < values.size() ? values[row].value.raw : "");
    }
    addReadTable(capture, path, std::move(samples).finish());

    const JsonMembers operators = membersAt(root, "op_info");
    TextTable means("data_pipeline_cpu_use", {"op_id", "mean_user_utilization", "mean_sys_utilization"});
    for (const JsonMember& entry : operators) {
        const JsonMembers op = LenientJson::membersOf(entry.value.raw);
        means.add(memberOf(op, "op_id").text());
        for (const std::string_view key : {"user_utilization", "sys_utilization"})
            means.add(numberAsCell(meanOf(membersAt(membersAt(op, "metrics"), key))));
    }
    if (!operators.empty())
        addReadTable(capture, path, std::move(means).finish());
}

} // namespace

std::vector<model::CounterSample> readDataPreparation(const RankFiles& files, Capture& capture) {
    const std::size_t tablesBefore = capture.tables.size();
    addCsvTable(capture, "data_pipeline", files[File::Pipeline], {"op_id", "op_type", "num_workers"},
                [](std::string_view title) { return title == "sample_interval" ? "ms" : ""; });
    if (capture.tables.size() == tablesBefore && !files[File::PipelineSamples].isEmpty())
        readPipelineSamples(files[File::PipelineSamples], capture);
    if (!files[File::DeviceQueue].isEmpty())
        readBatches(files[File::DeviceQueue], "device_queue", capture);
    if (!files[File::DatasetIterator].isEmpty())
        readBatches(files[File::DatasetIterator], "dataset_iterator", capture);
    if (!files[File::CpuUse].isEmpty())
        readCpuUse(files[File::CpuUse], capture);
    if (files[File::GetNextWaits].isEmpty())
        return {};
    return readWaits(files[File::GetNextWaits], capture);
}

void addQueueCounter(const std::vector<model::CounterSample>& sizes, const DeviceClock& clock,
                     model::Rank& rank) {
    std::vector<model::CounterSample> placed;
    for (const model::CounterSample& size : sizes) {
        if (const std::optional<model::TimeRange> time = clock.place({size.timeNs, size.timeNs}))
            placed.push_back({time->startNs, size.value});
    }
    DerivedCounters counters(rank);
    counters.add("Data preparation", "Batches waiting for GetNext", "", std::move(placed));
    counters.finish(1);
}

} // namespace importers::mindspore
