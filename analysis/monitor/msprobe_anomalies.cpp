// Our findings in the files that msprobe's older monitor and its anomaly_processor write.
#include "analysis/monitor/health_tables.h"
#include "analysis/monitor/health_words.h"
#include "analysis/msprobe/json_text.h"

#include <map>

namespace analysis::monitor {
namespace {

std::string tagOf(const Curve& curve) {
    constexpr std::string_view kinds[] = {"param_origin", "actv",    "actv_grad",  "acc_grad",      "other",
                                          "post_grad",    "exp_avg", "exp_avg_sq", "param_updated", "other"};
    const std::string stage = std::to_string(curve.vppStage) + ':';
    return (curve.name.starts_with(stage) ? "" : stage) + curve.name + "/rank" + std::to_string(curve.rank) +
           '/' + std::string(kinds[static_cast<std::size_t>(curve.scope)]);
}

// The files know neither pipeline stages nor calls. `call` counts the findings, which keeps their order.
std::pair<std::string, std::string> entryOf(const Episode& episode, std::size_t call) {
    const Curve& curve = *episode.curve;
    const std::string rank = std::to_string(curve.rank);
    return {tagOf(curve) + "_step_" + std::to_string(episode.step) + "_call_" + std::to_string(call),
            jsonObject({{"rank", rank},
                        {"step", std::to_string(episode.step)},
                        {"micro_step", "0"},
                        {"pp_stage", "0"},
                        {"vpp_stage", std::to_string(curve.vppStage)},
                        {"call_id", std::to_string(call)},
                        {"tag_name", jsonString(tagOf(curve))},
                        {"message", jsonString(std::string(kindId(episode.kind)) + ": " + reasonOf(episode))},
                        {"group_mates", jsonList({rank})}})};
}

} // namespace

std::vector<std::pair<std::string, std::string>> msprobeAnomalyFiles(const Health& health) {
    constexpr std::size_t earliest = 8;
    std::map<int, JsonFields> byRank;
    for (const int rank : health.run->ranks)
        byRank[rank];
    JsonFields first;
    std::size_t call = 0;
    const auto add = [&](const Episode& episode) {
        const auto& entry = byRank[episode.curve->rank].emplace_back(entryOf(episode, call++));
        if (first.size() < earliest)
            first.push_back(entry);
    };
    for (const Anomaly& anomaly : health.anomalies) {
        add(anomaly.cause);
        std::ranges::for_each(anomaly.consequences, add);
    }
    std::vector<std::pair<std::string, std::string>> files{
        {"anomaly_detected/anomaly_analyse.json", indentedJson(jsonObject(first), 1)}};
    for (const auto& [rank, fields] : byRank)
        files.emplace_back("anomaly_detected/rank" + std::to_string(rank) + "/anomaly.json",
                           indentedJson(jsonObject(fields), 1));
    return files;
}

} // namespace analysis::monitor
