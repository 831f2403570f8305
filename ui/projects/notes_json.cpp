#include "ui/projects/notes_json.h"

namespace ui::stored {
namespace {

constexpr std::array<std::string_view, 3> counterModeNames{"value", "delta", "rate"};

model::Nanos timeIn(const Json& json) {
    return std::clamp(json.get<model::Nanos>(), -model::maxDurationNs, model::maxDurationNs);
}

Json toJson(const widgets::TrackChoices& tracks) {
    Json json{{"hidden", jsonList(tracks.hidden)},
              {"pinned", jsonList(tracks.pinned)},
              {"merge_streams", tracks.mergeStreams},
              {"hide_stacks", tracks.hideStacks},
              {"fit_heights", tracks.fitHeights}};
    for (const auto& [key, open] : tracks.open)
        json["open"][key.toStdString()] = open;
    for (const auto& [key, order] : tracks.order)
        json["order"][key.toStdString()] = jsonList(order);
    for (const auto& [key, mode] : tracks.counterModes)
        json["counter_modes"][key.toStdString()] = counterModeNames[static_cast<std::size_t>(mode)];
    return json;
}

widgets::TrackChoices tracksIn(const Json& json) {
    const QStringList hidden = listIn(json, "hidden");
    widgets::TrackChoices tracks{.hidden = {hidden.begin(), hidden.end()},
                                 .pinned = listIn(json, "pinned"),
                                 .mergeStreams = json.value("merge_streams", false),
                                 .hideStacks = json.value("hide_stacks", false),
                                 .fitHeights = json.value("fit_heights", false)};
    forEachEntry(json, "open",
                 [&](const QString& key, const Json& open) { tracks.open[key] = open.get<bool>(); });
    forEachEntry(json, "order", [&](const QString& key, const Json&) {
        tracks.order[key] = listIn(json["order"], key.toStdString());
    });
    forEachEntry(json, "counter_modes", [&](const QString& key, const Json& name) {
        if (const auto found = std::ranges::find(counterModeNames, name.get<std::string>());
            found != counterModeNames.end())
            tracks.counterModes[key] = static_cast<model::CounterMode>(found - counterModeNames.begin());
    });
    return tracks;
}

constexpr std::array<std::string_view, 3> matchNames{"align", "name", "fuzzy"};
constexpr std::array<std::string_view, 3> alignmentNames{"clock", "step", "collectives"};
constexpr std::array<std::string_view, 5> rankOrderNames{"tp-cp-dp-pp", "tp-cp-pp-dp", "mindspeed", "mindie",
                                                         "vllm"};

// The first, for a name that is not among them.
template <typename Enum, std::size_t N>
Enum namedAmong(const std::array<std::string_view, N>& names, const std::string& name) {
    return static_cast<Enum>(static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()) % N);
}

Json toJson(const analysis::TypedLayout& layout) {
    const model::ParallelSizes& sizes = layout.sizes;
    return {{"tp", sizes.tensor}, {"pp", sizes.pipeline},
            {"dp", sizes.data},   {"cp", sizes.context},
            {"ep", sizes.expert}, {"order", rankOrderNames[static_cast<std::size_t>(layout.order)]}};
}

analysis::TypedLayout layoutIn(const Json& json) {
    const auto size = [&](const char* axis) { return std::max(1, json.value(axis, 1)); };
    return {{size("tp"), size("pp"), size("dp"), size("cp"), size("ep")},
            namedAmong<analysis::RankOrder>(rankOrderNames, json.value("order", ""))};
}

template <typename Thresholds>
auto thresholdsByName(Thresholds& all) {
    auto& rules = all.rules;
    return std::array{std::pair("noise", &all.noise),
                      std::pair("growth", &all.growth),
                      std::pair("input_norm_error", &rules.inputNormError),
                      std::pair("output_norm_error", &rules.outputNormError),
                      std::pair("inputs_close", &rules.inputsClose),
                      std::pair("outputs_close", &rules.outputsClose),
                      std::pair("norm_growth", &rules.normGrowth),
                      std::pair("fresh_norm_error", &rules.freshNormError),
                      std::pair("input_cosine", &rules.inputCosine),
                      std::pair("cosine_drop", &rules.cosineDrop)};
}

Json toJson(const DumpNotes& notes) {
    Json json{{"golden", notes.golden.toStdString()},
              {"match", matchNames[static_cast<std::size_t>(notes.matchBy)]},
              {"mapping_files", jsonList(notes.mappingFiles)}};
    for (const analysis::HandPair& pair : notes.handPairs)
        json["pairs"].push_back(
            {{"target", pair.target}, {"golden", pair.golden}, {"with_children", pair.withChildren}});
    for (const auto& [name, value] : thresholdsByName(notes.thresholds))
        json["thresholds"][name] = *value;
    return json;
}

DumpNotes dumpNotesIn(const Json& json) {
    DumpNotes notes{QString::fromStdString(json.value("golden", "")),
                    namedAmong<analysis::MatchBy>(matchNames, json.value("match", "")),
                    listIn(json, "mapping_files")};
    for (const Json& pair : json.value("pairs", Json::array()))
        notes.handPairs.push_back(
            {pair.value("target", ""), pair.value("golden", ""), pair.value("with_children", false)});
    for (const auto& [name, value] : thresholdsByName(notes.thresholds))
        *value = json.value("thresholds", Json::object()).value(name, *value);
    return notes;
}

} // namespace

Json toJson(const JobNotes& notes) {
    Json json{{"tracks", toJson(notes.tracks)}, {"markers", Json::array()}};
    for (const model::Marker& marker : notes.markers)
        json["markers"].push_back({{"start_ns", marker.time.startNs},
                                   {"end_ns", marker.time.endNs},
                                   {"name", marker.name},
                                   {"rgb", marker.rgb},
                                   {"rank_path", marker.rankPath}});
    if (notes.dumps != DumpNotes{})
        json["dumps"] = toJson(notes.dumps);
    if (notes.layout)
        json["layout"] = toJson(*notes.layout);
    if (!notes.baseline.isEmpty())
        json["baseline"] = notes.baseline.toStdString();
    for (const auto& [base, now] : notes.operatorPairs)
        json["operator_pairs"].push_back({{"base", base}, {"new", now}});
    if (!notes.sourceFolder.isEmpty())
        json["source_folder"] = notes.sourceFolder.toStdString();
    if (notes.alignment) {
        json["alignment"] = {{"by", alignmentNames[static_cast<std::size_t>(notes.alignment->by)]},
                             {"offsets_ns", notes.alignment->offsetsNs}};
        if (notes.alignment->step)
            json["alignment"]["step"] = *notes.alignment->step;
    }
    return json;
}

JobNotes notesIn(const Json& json) {
    JobNotes notes{.tracks = tracksIn(json.value("tracks", Json::object())),
                   .dumps = dumpNotesIn(json.value("dumps", Json::object()))};
    for (const Json& marker : json.value("markers", Json::array()))
        notes.markers.push_back({{timeIn(marker.at("start_ns")), timeIn(marker.at("end_ns"))},
                                 marker.value("name", ""),
                                 marker.value("rgb", 0U),
                                 marker.value("rank_path", "")});
    notes.baseline = QString::fromStdString(json.value("baseline", ""));
    for (const Json& pair : json.value("operator_pairs", Json::array()))
        notes.operatorPairs.emplace_back(pair.value("base", ""), pair.value("new", ""));
    notes.sourceFolder = QString::fromStdString(json.value("source_folder", ""));
    if (json.contains("layout"))
        notes.layout = layoutIn(json["layout"]);
    if (json.contains("alignment")) {
        const Json& stored = json["alignment"];
        model::Alignment& alignment = notes.alignment.emplace();
        alignment.by = namedAmong<model::AlignBy>(alignmentNames, stored.value("by", ""));
        if (stored.contains("step"))
            alignment.step = stored["step"].get<int>();
        forEachEntry(stored, "offsets_ns", [&](const QString& path, const Json& ns) {
            alignment.offsetsNs[path.toStdString()] = timeIn(ns);
        });
    }
    return notes;
}

Json toJson(const QueryNotes& queries) {
    Json json{{"saved", Json::array()}, {"history", jsonList(queries.history)}};
    for (const SavedQuery& query : queries.saved)
        json["saved"].push_back({{"name", query.name.toStdString()}, {"sql", query.sql.toStdString()}});
    return json;
}

QueryNotes queriesIn(const Json& json) {
    QueryNotes queries{.history = listIn(json, "history")};
    for (const Json& query : json.value("saved", Json::array()))
        queries.saved.push_back({textIn(query.at("name")), textIn(query.at("sql"))});
    return queries;
}

Json toJson(const std::map<QString, QByteArray>& docks) {
    Json json = Json::object();
    for (const auto& [id, state] : docks)
        json[id.toStdString()] = state.toBase64().toStdString();
    return json;
}

std::map<QString, QByteArray> docksIn(const Json& object, const std::string& key) {
    std::map<QString, QByteArray> docks;
    forEachEntry(object, key, [&](const QString& id, const Json& state) {
        docks[id] = QByteArray::fromBase64(textIn(state).toLatin1());
    });
    return docks;
}

} // namespace ui::stored
