#include "importers/ascend_place.h"

#include "importers/io/lenient_json.h"
#include "importers/io/text_file.h"
#include "importers/name_patterns.h"
#include "importers/settings.h"

#include <QDir>

namespace importers {
namespace {

std::optional<int> rankInJson(const QString& path) {
    const std::string text = TextFile::head(path, 1 << 20);
    return indexIn(memberOf(LenientJson::membersOf(text), "rank_id"));
}

// `root` is a *_ascend_pt or *_ascend_ms folder.
void identifyFrameworkRank(const QDir& root, Source& source) {
    source.root = root.path();
    for (const QString& name : root.entryList({"profiler_info*.json"}, QDir::Files)) {
        if (const std::optional<int> named = numberInName(R"(^profiler_info_(\d+)\.json)", name))
            source.rank = named;
        if (!source.rank)
            source.rank = rankInJson(root.filePath(name));
    }
    source.host = matchName(R"(^(.+)_\d+_\d{14,}_ascend_(pt|ms)$)", root.dirName()).captured(1);
}

// `device` is the device_<d> folder of an msprof capture.
void identifyMsprofRank(const QDir& device, Source& source) {
    source.device = numberInName(R"(^device_(\d+)$)", device.dirName());
    for (const QString& name : device.entryList({"info.json*"}, QDir::Files)) {
        if (name.endsWith(".done"))
            continue;
        const std::string text = TextFile::head(device.filePath(name), 1 << 20);
        const JsonMembers info = LenientJson::membersOf(text);
        source.rank = indexIn(memberOf(info, "rank_id"));
        source.host = QString::fromStdString(memberOf(info, "hostname").text());
    }
}

// `capture` is a PROF_* folder.
void identifyMsprofCapture(const QDir& capture, Source& source) {
    source.root = capture.path();
    if (const QStringList devices = capture.entryList({"device_*"}, QDir::Dirs); devices.size() == 1)
        identifyMsprofRank(QDir(capture.filePath(devices.front())), source);
}

} // namespace

bool isMsprofCapture(const QDir& folder) {
    const auto isRaw = [&](const QString& name) {
        return !QDir(folder.filePath(name)).entryList({"data", "info.json*"}).isEmpty();
    };
    return folder.dirName().startsWith("PROF_") ||
           std::ranges::any_of(folder.entryList({"device_*"}, QDir::Dirs), isRaw);
}

void identifyByPlace(const QString& folder, Source& source) {
    const QDir own(folder);
    const QDir parent(QFileInfo(folder).path());
    const QString file = QFileInfo(source.files.front()).fileName();
    if (own.dirName() == "ASCEND_PROFILER_OUTPUT") {
        identifyFrameworkRank(parent, source);
    } else if ((own.dirName() == "timeline" || own.dirName() == "summary") &&
               parent.dirName().startsWith("device_")) {
        source.root = QFileInfo(parent.path()).path();
        identifyMsprofRank(parent, source);
    } else if (own.dirName() == "mindstudio_profiler_output") {
        identifyMsprofCapture(parent, source);
    } else if (file.startsWith("msprof_") && isMsprofCapture(own)) {
        identifyMsprofCapture(own, source);
    } else if (
        matchName(
            R"(^(trace_view|kernel_details\.|step_trace_time\.|memory_record\.|operator_memory\.|analysis\.db))",
            file)
            .hasMatch() &&
        !own.entryList({"profiler_info*.json"}, QDir::Files).isEmpty()) {
        identifyFrameworkRank(own, source);
    }
}

void addDeviceInfo(const QString& root, model::Arguments& settings) {
    const auto within = [](const QString& folder, const QString& pattern, QDir::Filter kind) {
        return QDir(folder).entryInfoList({pattern}, kind, QDir::Name);
    };
    QFileInfoList devices = within(root, "device_*", QDir::Dirs);
    for (const QFileInfo& capture : within(root, "PROF_*", QDir::Dirs))
        devices += within(capture.filePath(), "device_*", QDir::Dirs);
    for (const QFileInfo& device : std::as_const(devices)) {
        for (const QFileInfo& file : within(device.filePath(), "info.json*", QDir::Files)) {
            const std::string text = TextFile::head(file.filePath(), 1 << 20);
            const JsonMembers list =
                LenientJson::membersOf(memberOf(LenientJson::membersOf(text), "DeviceInfo").raw);
            if (list.empty())
                continue;
            const JsonMembers facts = LenientJson::membersOf(list.front().value.raw);
            for (const char* key : {"ai_core_num", "aiv_num", "aic_frequency"}) {
                if (const JsonToken value = memberOf(facts, key))
                    addSettings(settings, std::string("DeviceInfo.") + key, value.text());
            }
            return;
        }
    }
}

} // namespace importers
