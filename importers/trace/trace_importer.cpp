#include "importers/trace/trace_importer.h"

#include "importers/io/foreign_file.h"
#include "importers/messages.h"
#include "importers/trace/block_reader.h"
#include "importers/trace/rank_assembly.h"
#include "importers/trace/trace_arguments.h"
#include "importers/trace/trace_files.h"

namespace importers::trace {
namespace {

constexpr double readingShare = 0.9; // of the progress

std::vector<TextFile> readFiles(const Source& source, const LoadContext& context, std::size_t blockBytes,
                                TraceData& data, model::Diagnostics& diagnostics) {
    double totalBytes = 1;
    for (const QString& path : source.files)
        totalBytes += static_cast<double>(QFileInfo(path).size());
    std::uint64_t doneBytes = 0;
    BlockOptions options{.threads = context.threads, .stop = context.stop};
    options.blockBytes = blockBytes != 0 ? blockBytes : options.blockBytes;
    options.progress = [&](std::uint64_t position) {
        context.report(readingShare * static_cast<double>(doneBytes + position) / totalBytes);
    };

    std::vector<TextFile> files;
    for (const QString& path : source.files) {
        TextFile file(path);
        {
            const std::unique_ptr<ByteStream> stream = file.open();
            const BlockCounts counts = readBlocks(*stream, files.size(), options, data);
            doneBytes += stream->filePosition();
            if (counts.textBytes == 0 && source.files.size() > 1)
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
    rank.number = number ? number : source.rank;
    rank.worldSize = indexIn(memberOf(distributed, "world_size"));
    rank.device = rank.device ? rank.device : source.device;
    rank.host = field("host_name").empty() ? source.host.toStdString() : std::string(field("host_name"));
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
    return claimTraces(listing);
}

Loaded TraceImporter::load(const Source& source, const LoadContext& context) const {
    Loaded loaded;
    TraceData data;
    std::vector<TextFile> files = readFiles(source, context, m_blockBytes, data, loaded.diagnostics);
    if (context.stop.stop_requested())
        return {};
    data.pairEdges();

    if (!data.empty()) {
        std::shared_ptr<model::Rank> rank = assembleRank(data, isMsprofSlice(source.files.front()), context);
        if (!rank)
            return {};
        identify(source, data, *rank);
        rank->arguments = std::make_shared<TraceArguments>(std::move(files));
        loaded.rank = std::move(rank);
    }

    const QString& first = source.files.front();
    const model::Diagnostics problems = data.problems.describe(source.files);
    loaded.diagnostics.insert(loaded.diagnostics.end(), problems.begin(), problems.end());
    if (!loaded.rank)
        loaded.diagnostics.push_back(diagnostic(model::Severity::Error, first, whyUnusable(first)));
    else if (source.files.size() > 1)
        loaded.diagnostics.push_back(
            diagnostic(model::Severity::Note, first,
                       Messages::tr("%1 files were joined into one rank, as successive parts of its capture.")
                           .arg(source.files.size())));
    return loaded;
}

} // namespace importers::trace
