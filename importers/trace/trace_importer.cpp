#include "importers/trace/trace_importer.h"

#include "importers/cache/timeline_cache.h"
#include "importers/capture.h"
#include "importers/io/foreign_file.h"
#include "importers/messages.h"
#include "importers/rank_loader.h"
#include "importers/settings.h"
#include "importers/trace/block_reader.h"
#include "importers/trace/memory_events.h"
#include "importers/trace/trace_arguments.h"
#include "importers/trace/trace_files.h"

namespace importers::trace {
namespace {

constexpr double readingShare = 0.9; // of the progress

model::Diagnostics readFiles(std::vector<TextFile>& files, const LoadContext& context, std::size_t blockBytes,
                             TraceData& data) {
    double totalBytes = 1;
    for (const TextFile& file : files)
        totalBytes += static_cast<double>(QFileInfo(file.stamp().path()).size());
    std::uint64_t doneBytes = 0;
    BlockOptions options{.threads = context.threads, .stop = context.stop};
    options.blockBytes = blockBytes != 0 ? blockBytes : options.blockBytes;
    options.progress = [&](std::uint64_t position) {
        context.report(readingShare * static_cast<double>(doneBytes + position) / totalBytes);
    };

    model::Diagnostics diagnostics;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const QString& path = files[index].stamp().path();
        const std::unique_ptr<ByteStream> stream = files[index].open();
        const BlockCounts counts = readBlocks(*stream, index, options, data);
        doneBytes += stream->filePosition();
        if (counts.endlessAt)
            diagnostics.push_back(diagnostic(
                model::Severity::Warning, path,
                Messages::tr("An event or field is longer than %1 MB. It and all that follows were left out.")
                    .arg(options.longestEventBytes >> 20),
                counts.endlessAt));
        else if (counts.textBytes == 0 && files.size() > 1)
            diagnostics.push_back(diagnostic(model::Severity::Warning, path, whyUnusable(path)));
        else if (counts.textBytes > 0 && !stream->damage().isEmpty())
            diagnostics.push_back(
                diagnostic(model::Severity::Warning, path, stream->damage(), counts.textBytes));
    }
    return diagnostics;
}

void identify(const Source& source, const TraceData& data, model::Rank& rank) {
    const auto field = [&](std::string_view key) -> std::string_view {
        const HeaderField* found = data.headerField(key);
        return found ? std::string_view(found->json) : "";
    };
    const JsonMembers distributed = LenientJson::membersOf(field("distributedInfo"));
    const std::optional<int> number = indexIn(memberOf(distributed, "rank"));
    rank.number = number ? number : rank.number;
    rank.worldSize = indexIn(memberOf(distributed, "world_size"));

    if (!field("host_name").empty())
        rank.host = field("host_name");
    for (const JsonMember& device : LenientJson::membersOf(field("deviceProperties"))) {
        const JsonMembers properties = LenientJson::membersOf(device.value.raw);
        if (rank.device && indexIn(memberOf(properties, "id")) == rank.device)
            rank.deviceName = memberOf(properties, "name").text();
    }
    const auto isAscend = [](const model::Process& process) {
        return process.name.starts_with("Ascend Hardware") || process.name.starts_with("CANN");
    };
    const bool ascend = std::ranges::any_of(rank.processes, isAscend) ||
                        source.files.front().contains("ASCEND_PROFILER_OUTPUT");
    const bool kineto = data.headerField("schemaVersion") || data.headerField("deviceProperties");
    rank.format = ascend ? "ascend-trace" : kineto ? "kineto" : "chrome-trace";
}

} // namespace

Claim TraceImporter::claim(const Listing& listing) const {
    Claim claim = claimTraces(listing);
    takeInCompanions(claim, listing);
    return claim;
}

void TraceImporter::read(const QStringList& paths, Capture& capture) const {
    TraceData& data = capture.records;
    std::vector<TextFile> files(paths.begin(), paths.end());
    if (!capture.cache.restoreReading(data, files)) {
        const model::Diagnostics damage = readFiles(files, capture.context, m_blockBytes, data);
        capture.report(damage);
        if (capture.context.stop.stop_requested())
            return;
        data.pairEdges();
        if (damage.empty()) // a file that could not be read may do better next time
            capture.cache.noteReading(data, files);
    }
    const QString& first = paths.front();
    if (data.empty()) {
        capture.report(data.problems.describe(paths));
        return capture.reportUnusable(first, whyUnusable(first));
    }
    readMemoryEvents(data, capture.memory);
    constexpr std::size_t mostSettings = 500; // some tools put bulk data beside the events
    for (const HeaderField& field : data.header) {
        if (capture.settings.size() < mostSettings && field.json.size() < 64 << 10)
            addSettings(capture.settings, field.key, field.json);
    }
    capture.flowIdsSpanFiles = isMsprofSlice(first);
    capture.arguments->set(JoinedArguments::Trace, std::make_shared<TraceArguments>(std::move(files)));
    capture.afterLayout.emplace_back([&capture, paths](model::Rank& rank) {
        identify(capture.source, capture.records, rank);
        capture.report(capture.records.problems.describe(paths));
        if (paths.size() > 1)
            capture.report(
                model::Severity::Note, paths.front(),
                Messages::tr("%1 files were joined into one rank, as successive parts of its capture.")
                    .arg(paths.size()));
    });
}

} // namespace importers::trace
