#include "importers/project/project_discovery.h"

#include "importers/io/archive_places.h"
#include "importers/messages.h"

namespace importers {
namespace {

template <typename Item>
QString pathOfDiscovered(const Item& item) {
    if constexpr (std::is_same_v<Item, model::DumpRun>)
        return QString::fromStdString(item.path);
    else
        return item.path;
}

// A job's path changes when it gains or loses ranks, so the only one there counts too.
template <typename Item>
bool takeProjectSource(const std::vector<Item>& items, const QString& place, const ArchivePlaces& places,
                       std::vector<Item>& into) {
    const auto same = std::ranges::find(
        items, place, [&](const Item& item) { return places.placeOf(pathOfDiscovered(item)); });
    if (same != items.end() || items.size() == 1)
        into.push_back(same != items.end() ? *same : items.front());
    return !into.empty();
}

} // namespace

ProjectSource projectSourceOf(model::Stage kind, const QString& path, const QString& file,
                              const QStringList& dropped, const ArchivePlaces& places) {
    ProjectSource source{.kind = kind, .path = places.placeOf(path), .file = places.placeOf(file)};
    if (const QString archive = places.fileAround(source.path); !archive.isEmpty()) {
        source.opened = {archive};
        return source;
    }
    if (std::ranges::none_of(dropped, [&](const QString& own) { return liesWithin(source.path, own); }))
        std::ranges::copy_if(dropped, std::back_inserter(source.opened), [&](const QString& own) {
            return liesWithin(own, source.path) && !isProjectPath(own);
        });
    if (source.opened.isEmpty())
        source.opened = {source.path};
    return source;
}

std::vector<Discovery> discoverSources(std::vector<ProjectSource>& sources, const std::stop_token& stop,
                                       ArchivePlaces& places) {
    const bool several = std::ranges::count(sources, model::Stage::Speed, &ProjectSource::kind) > 1;
    std::vector<Discovery> each;
    std::map<QStringList, Discovery> walked;
    for (ProjectSource& source : sources) {
        Discovery& own = each.emplace_back();
        if (!source.found)
            continue;
        if (!walked.contains(source.opened))
            own.diagnostics = (walked[source.opened] = discoverData(source.opened, stop, places)).diagnostics;
        const Discovery& all = walked[source.opened];
        std::vector<StageSource> stages = all.stages;
        std::erase_if(stages, [&](const StageSource& stage) { return stage.stage != source.kind; });
        source.found = source.kind == model::Stage::Speed
                           ? takeProjectSource(all.jobs, source.path, places, own.jobs)
                       : source.kind == model::Stage::Accuracy
                           ? takeProjectSource(all.dumps, source.path, places, own.dumps)
                           : takeProjectSource(stages, source.path, places, own.stages);
        for (JobSources& job : own.jobs)
            job.name = several && job.archives.isEmpty() ? nameAmongOthers(job, places) : job.name;
    }
    return each;
}

QString lastPlaceOf(const ProjectSource& source, const PathMap& lastSeen) {
    return lastSeen.value(source.anchor(), source.anchor());
}

model::Diagnostic missingSource(const ProjectSource& source, const PathMap& lastSeen) {
    return diagnostic(model::Severity::Warning, lastPlaceOf(source, lastSeen),
                      Messages::tr("This data of the project is missing. In the window, choose File > Locate "
                                   "Missing Data."));
}

void discoverProject(const QString& path, Discovery& into, const std::stop_token& stop,
                     ArchivePlaces& places) {
    ProjectFile file = readProjectFile(path);
    if (file.refusal)
        return into.diagnostics.push_back(*file.refusal);
    std::vector<Discovery> each = discoverSources(file.sources, stop, places);
    for (std::size_t i = 0; i < each.size(); ++i) {
        const ProjectSource& source = file.sources[i];
        if (!source.name.isEmpty() && !each[i].jobs.empty())
            each[i].jobs.front().name = source.name;
        std::ranges::move(each[i].jobs, std::back_inserter(into.jobs));
        std::ranges::move(each[i].dumps, std::back_inserter(into.dumps));
        std::ranges::move(each[i].stages, std::back_inserter(into.stages));
        std::ranges::move(each[i].diagnostics, std::back_inserter(into.diagnostics));
        if (!source.found)
            into.diagnostics.push_back(missingSource(source, file.paths.lastSeen));
    }
    if (std::ranges::none_of(file.sources, &ProjectSource::found))
        into.diagnostics.push_back(
            diagnostic(model::Severity::Error, path, Messages::tr("This project has no data to open.")));
}

} // namespace importers
