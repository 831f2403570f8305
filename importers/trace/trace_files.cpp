#include "importers/trace/trace_files.h"

#include "importers/ascend_place.h"
#include "importers/io/lenient_json.h"
#include "importers/io/text_file.h"
#include "importers/messages.h"
#include "importers/name_patterns.h"

#include <map>

namespace importers::trace {
namespace {

constexpr std::size_t sniffBytes = 64 << 10;

constexpr auto rankPattern = R"((?:^|[^a-z])rank[-_]?(\d+))";
constexpr auto slicePattern = R"(^msprof_slice_(\d+)_(\d+)\.json)";

// A file that the user chose, or whose name promises a trace, is taken even when it is empty or damaged, so
// that loading can say what is wrong with it.
bool isTrace(const QString& name, const std::string& head, bool chosen) {
    const std::size_t first = head.find_first_not_of(" \t\r\n");
    const char opening = first != std::string::npos ? head[first] : '\0';
    const auto has = [&](std::string_view text) { return head.find(text) != std::string::npos; };
    const bool events = has("\"ph\"") && (opening == '[' || has("\"ts\""));
    if (opening == '[' && events) // as most are, which spares the searches below
        return true;
    const bool fields = has("\"traceEvents\"") || has("\"deviceProperties\"");
    const bool afterOtherText =
        opening != '<' && !has({"\0", 1}) && (has("\n[") || has("\n{")) && name.contains(".json");
    if (opening == '[' || opening == '{' ? fields : afterOtherText && (events || fields))
        return true;
    if (chosen)
        return opening == '[' || opening == '{';
    return matchName(
               R"((^trace_view|\.trace|^trace|^msprof_[\d_]+|^msprof_slice_[\d_]+)\.json(\.gz|\.tmp)?$)",
               name)
        .hasMatch();
}

Source sourceOf(const QDir& folder, const QString& name, const std::string& head) {
    Source source{.files = {folder.filePath(name)}, .root = folder.filePath(name)};
    identifyByPlace(folder.path(), source);
    const JsonToken distributed =
        head.starts_with('[') ? JsonToken{} : memberOf(LenientJson::membersOf(head), "distributedInfo");
    if (const std::optional<int> rank = indexIn(memberOf(LenientJson::membersOf(distributed.raw), "rank")))
        source.rank = rank;
    if (!source.rank)
        source.rank = numberInName(R"(_timeline_display_(\d+)\.json)", name);
    if (!source.rank)
        source.rank = numberInName(rankPattern, name);
    if (!source.rank)
        source.rank = numberInName(
            rankPattern,
            QFileInfo(source.root == source.files.front() ? folder.path() : source.root).fileName());
    return source;
}

// Files with the same key are parts of one rank.
QString partKey(const QString& name, const Source& source) {
    if (isMsprofSlice(name))
        return "msprof slices";
    if (const std::optional<int> device = numberInName(R"(^msprof_(\d+)_\d+_\d+\.json)", name))
        return QString("msprof iterations %1").arg(*device);
    if (const QRegularExpressionMatch cycle = matchName(R"(^(.+)\.\d{10,}\.pt\.trace\.json)", name);
        cycle.hasMatch())
        return QString("cycles %1 %2").arg(source.rank.value_or(-1)).arg(cycle.captured(1));
    return "/" + name;
}

// Why a trace is left out because another in the folder holds the same events, or nothing.
std::optional<QString> repeats(const QString& name, const QStringList& all) {
    const auto exportTime = [](const QString& file) {
        return matchName(R"(^msprof_(?:slice_\d+_)?(\d{14,})\.json)", file).captured(1);
    };
    const bool isPart = matchName("^(task_time|hccl|step_trace|msprof_tx)_", name).hasMatch();
    if (!isPart && !name.endsWith(".gz") && exportTime(name).isEmpty())
        return std::nullopt;
    for (const QString& other : all) {
        if (isPart && matchName(R"(^msprof_(slice_)?\d)", other).hasMatch())
            return QString(); // always a subset, so not worth a note
        if (name == other + ".gz")
            return Messages::tr("Left out, because %1 is the same trace unpacked.").arg(other);
        // Slices are written in order, so one from before the first is left over from a longer export.
        const std::optional<int> slice = numberInName(slicePattern, other);
        const bool otherSlice = isMsprofSlice(name) && slice > 0 && slice != numberInName(slicePattern, name);
        if (!exportTime(name).isEmpty() && !otherSlice && exportTime(other) > exportTime(name))
            return Messages::tr("Left out, because %1 is a newer export.").arg(other);
    }
    return std::nullopt;
}

} // namespace

bool isMsprofSlice(const QString& path) {
    return matchName(slicePattern, QFileInfo(path).fileName()).hasMatch();
}

Claim claimTraces(const Listing& listing) {
    Claim claim;
    const QDir folder(listing.folder);
    // The raw PROF_* folder beside a framework export holds the same device events.
    if (listing.folders.contains("ASCEND_PROFILER_OUTPUT") &&
        !QDir(folder.filePath("ASCEND_PROFILER_OUTPUT")).entryList({"trace_view*"}, QDir::Files).isEmpty())
        claim.folders = listing.folders.filter(QRegularExpression("^(PROF_|FRAMEWORK$)"));

    std::vector<Source> found;
    for (const QString& name : listing.files) {
        if (listing.stop.stop_requested())
            break;
        if (!listing.chosen && !matchName(R"(\.(json|trace)\b|\.gz$)", name).hasMatch())
            continue;
        const std::string head = TextFile::head(folder.filePath(name), sniffBytes);
        if (isTrace(name, head, listing.chosen)) {
            claim.files.append(name);
            found.push_back(sourceOf(folder, name, head));
        }
    }
    std::map<QString, std::size_t> sourceByKey;
    for (std::size_t i = 0; i < found.size(); ++i) {
        const QString& name = claim.files[static_cast<qsizetype>(i)];
        if (const std::optional<QString> reason = repeats(name, claim.files)) {
            if (!reason->isEmpty())
                claim.diagnostics.push_back(
                    diagnostic(model::Severity::Note, folder.filePath(name), *reason));
        } else if (const auto [at, isNew] =
                       sourceByKey.try_emplace(partKey(name, found[i]), claim.sources.size());
                   isNew) {
            claim.sources.push_back(std::move(found[i]));
        } else {
            claim.sources[at->second].files.append(folder.filePath(name));
        }
    }
    return claim;
}

} // namespace importers::trace
