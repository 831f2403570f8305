#include "analysis/query/catalogue.h"

#include <QByteArrayView>

#include <set>

namespace analysis::query {
namespace {

std::string fullTableName(const std::string& command, const std::string& name) {
    return command.empty() ? name : command + '_' + name;
}

} // namespace

void Catalogue::addTimelines(const std::function<Scope(Work&)>& scope) {
    const Once<TimelinesPtr> timelines(
        [scope, ids = m_ids](Work& work) { return std::make_shared<const Timelines>(scope(work), *ids); });
    std::vector<Entry> entries;
    const auto offer = [&](const char* name, const std::function<SourcePtr(const TimelinesPtr&)>& make) {
        entries.emplace_back(name, [timelines, make](Work& work) {
            const TimelinesPtr& own = timelines(work);
            return own->ranks.empty() ? nullptr : make(own);
        });
    };
    const auto slices = [](SliceChoice choice) {
        return [choice](const TimelinesPtr& own) { return sliceSource(own, choice); };
    };
    offer("slices", slices(SliceChoice::Slices));
    offer("kernels", slices(SliceChoice::Kernels));
    offer("counters", counterSource);
    offer("flows", flowSource);
    offer("tracks", [ids = m_ids](const TimelinesPtr& own) { return tableSource(tracksTable(own), ids); });
    offer("instants", slices(SliceChoice::Instants));
    offer("derived_slices", slices(SliceChoice::Derived));
    m_parts.push_back({{}, Once<std::vector<Entry>>([entries](Work&) { return entries; })});
}

void Catalogue::add(const std::string& command, const Names& names, const MakeTables& make) {
    addEach(
        command, [names](Work&) { return names; },
        [tables = Once<std::vector<model::Table>>(make)](const std::string&, Work& work) {
            return tables(work);
        });
}

void Catalogue::add(const std::string& command, const MakeTables& make) {
    const Once<std::vector<model::Table>> tables(make);
    addEach(
        command,
        [tables](Work& work) {
            Names names;
            std::ranges::transform(tables(work), std::back_inserter(names), &model::Table::name);
            return names;
        },
        [tables](const std::string&, Work& work) { return tables(work); });
}

void Catalogue::addEach(const std::string& command, const std::function<Names(Work&)>& names,
                        const std::function<std::vector<model::Table>(const std::string&, Work&)>& make) {
    const auto entriesOf = [names, make, ids = m_ids](Work& listing) {
        std::vector<Entry> entries;
        for (const std::string& name : names(listing))
            entries.emplace_back(name, [name, make, ids](Work& work) {
                std::vector<model::Table> tables = make(name, work);
                const auto found = std::ranges::find(tables, name, &model::Table::name);
                return found != tables.end() && !found->columns.empty() ? tableSource(std::move(*found), ids)
                                                                        : nullptr;
            });
        return entries;
    };
    m_parts.push_back({command, Once<std::vector<Entry>>(entriesOf)});
}

std::vector<ListedTable> Catalogue::list(Work& work) const {
    std::vector<ListedTable> listed;
    std::set<std::string> taken;
    for (const Part& part : m_parts) {
        for (const Entry& entry : part.entries(work)) {
            const std::string full = fullTableName(part.command, entry.first);
            listed.push_back({taken.insert(entry.first).second ? entry.first : full, part.command, full});
            taken.insert(full);
        }
    }
    return listed;
}

SourcePtr Catalogue::schema(Work& work) const {
    model::TableOf<ListedTable> of("schema", list(work));
    of.add("name", {}, model::Unit::Text, &ListedTable::name);
    of.add("command", {}, model::Unit::Text,
           [](const ListedTable& row) { return model::knownText(row.command); });
    of.add("full_name", {}, model::Unit::Text, &ListedTable::fullName);
    return tableSource(std::move(of.table), m_ids);
}

std::optional<SourcePtr> Catalogue::open(const std::string& name, Work& work) const {
    const auto isIt = [&](const std::string& own) {
        return QByteArrayView(own).compare(name, Qt::CaseInsensitive) == 0;
    };
    if (isIt("schema"))
        return schema(work);
    Work passed{work.stop}; // what is wrong with other tables matters only if this one is not found
    for (const Part& part : m_parts) {
        for (const Entry& entry : part.entries(passed)) {
            if (isIt(entry.first) || isIt(fullTableName(part.command, entry.first)))
                return entry.second(work);
        }
    }
    std::ranges::copy(passed.diagnostics, std::back_inserter(work.diagnostics));
    return std::nullopt;
}

} // namespace analysis::query
