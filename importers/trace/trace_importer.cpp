#include "importers/trace/trace_importer.h"

#include "importers/io/foreign_file.h"
#include "importers/messages.h"
#include "importers/trace/block_reader.h"
#include "importers/trace/flow_binding.h"
#include "importers/trace/launches.h"
#include "importers/trace/slice_kinds.h"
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

void findSteps(model::Rank& rank) {
    std::map<int, model::Step> byNumber;
    for (model::SliceId id = 0; id < rank.slices.size(); ++id) {
        if (rank.slices.kind[id] != model::SliceKind::Step)
            continue;
        const model::Step step{stepNumberIn(rank.name(id)).value_or(0), rank.slices.time(id)};
        // Several threads may mark one step. A number that comes again later is a step of its own.
        model::Step& known = byNumber.try_emplace(step.number, step).first->second;
        if (known.time.contains(step.time.startNs) || step.time.contains(known.time.startNs))
            known.time = known.time.united(step.time);
        else
            rank.steps.push_back(step);
    }
    for (const auto& [number, step] : byNumber)
        rank.steps.push_back(step);
    std::ranges::stable_sort(rank.steps, {}, [](const model::Step& step) { return step.time.startNs; });
}

void identify(const Source& source, const TraceData& data, const BuiltTracks& tracks, model::Rank& rank) {
    const auto field = [&](std::string_view key) -> std::string_view {
        const HeaderField* found = data.headerField(key);
        return found ? std::string_view(found->json) : "";
    };
    const JsonMembers distributed = LenientJson::membersOf(field("distributedInfo"));
    const std::optional<int> number = indexIn(memberOf(distributed, "rank"));
    rank.number = number ? number : source.rank;
    rank.worldSize = indexIn(memberOf(distributed, "world_size"));
    rank.device = tracks.device ? tracks.device : source.device;
    rank.host = field("host_name").empty() ? source.host.toStdString() : std::string(field("host_name"));
    for (const JsonMember& device : LenientJson::membersOf(field("deviceProperties"))) {
        const JsonMembers properties = LenientJson::membersOf(device.value.raw);
        if (rank.device && indexIn(memberOf(properties, "id")) == rank.device)
            rank.deviceName = memberOf(properties, "name").text();
    }
    const bool ascend = tracks.ascend || source.files.front().contains("ASCEND_PROFILER_OUTPUT");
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
        auto rank = std::make_shared<model::Rank>();
        const BuiltTracks tracks = buildTracks(data, *rank, context.threads, context.stop);
        if (context.stop.stop_requested())
            return {};
        bindFlows(data, tracks, isMsprofSlice(source.files.front()), *rank, context.threads);
        tieLaunches(*rank, tracks.links);
        findSteps(*rank);
        identify(source, data, tracks, *rank);
        rank->recordedCounterSamples = data.counterEvents;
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
