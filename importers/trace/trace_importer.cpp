#include "importers/trace/trace_importer.h"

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

std::vector<TextFile> readFiles(const QStringList& paths, const LoadContext& context, std::size_t blockBytes,
                                TraceData& data, model::Diagnostics& diagnostics) {
    double totalBytes = 1;
    for (const QString& path : paths)
        totalBytes += static_cast<double>(QFileInfo(path).size());
    std::uint64_t doneBytes = 0;
    BlockOptions options{.threads = context.threads, .stop = context.stop};
    options.blockBytes = blockBytes != 0 ? blockBytes : options.blockBytes;
    options.progress = [&](std::uint64_t position) {
        context.report(readingShare * static_cast<double>(doneBytes + position) / totalBytes);
    };

    std::vector<TextFile> files;
    for (const QString& path : paths) {
        TextFile file(path);
        {
            const std::unique_ptr<ByteStream> stream = file.open();
            const BlockCounts counts = readBlocks(*stream, files.size(), options, data);
            doneBytes += stream->filePosition();
            if (counts.textBytes == 0 && paths.size() > 1)
                diagnostics.push_back(diagnostic(model::Severity::Warning, path, whyUnusable(path)));
            else if (counts.textBytes > 0 && !stream->damage().isEmpty())
                diagnostics.push_back(
                    diagnostic(model::Severity::Warning, path, stream->damage(), counts.textBytes));
        }
        files.push_back(std::move(file));
    }
    return files;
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
    std::vector<TextFile> files = readFiles(paths, capture.context, m_blockBytes, data, capture.diagnostics);
    if (capture.context.stop.stop_requested())
        return;
    data.pairEdges();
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
