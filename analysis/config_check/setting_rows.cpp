#include "analysis/config_check/setting_rows.h"

#include "model/dump.h"

#include <QStringList>

#include <set>

namespace analysis::config {
namespace {

using model::config::Level;
using model::config::Value;

class SettingsByName {
public:
    explicit SettingsByName(const Settings& settings) {
        for (const auto& setting : settings)
            m_values.emplace(setting.first, &setting.second);
    }
    std::optional<Value> operator[](std::string_view name) const {
        const auto found = m_values.find(name);
        return found != m_values.end() ? std::optional(*found->second) : std::nullopt;
    }

private:
    std::map<std::string_view, const Value*> m_values;
};

// msprobe turns numbers and booleans into text first.
bool areEqualSettings(const Value& a, const Value& b) {
    const auto kind = [](const Value& value) { return std::max(value.type, Value::Type::Boolean); };
    return kind(a) == kind(b) && a.compared() == b.compared();
}

// The differences among the names that are not `done`, in the order of the names.
void addOverlookedSettings(const Settings& bench, const Settings& cmp, const std::set<std::string>& benchDone,
                           const std::set<std::string>& cmpDone, std::vector<SettingRow>& rows) {
    const SettingsByName inBench(bench);
    const SettingsByName inCmp(cmp);
    std::set<std::string> names;
    for (const auto& [side, done] : {std::pair(&bench, &benchDone), std::pair(&cmp, &cmpDone)}) {
        for (const auto& setting : *side) {
            if (!done->contains(setting.first))
                names.insert(setting.first);
        }
    }
    for (const std::string& name : names) {
        SettingRow row{name, name, inBench[name], inCmp[name]};
        if (!row.bench || !row.cmp || !areEqualSettings(*row.bench, *row.cmp))
            rows.push_back(std::move(row));
    }
}

// What follows the last dot. Of names that end alike, msprobe keeps the first place and the last setting.
struct ShortNames {
    explicit ShortNames(const Settings& settings) {
        for (std::size_t index = 0; index < settings.size(); ++index) {
            const QString name =
                QString::fromStdString(settings[index].first).section('.', -1).replace('-', '_');
            if (settingOf.insert_or_assign(name.toStdString(), index).second)
                names.emplace_back(name.toStdString(), name.toLower().toStdString());
        }
    }

    std::vector<std::pair<std::string, std::string>> names; // and each in lower case
    std::map<std::string, std::size_t> settingOf;
};

struct ParameterMatch {
    std::size_t setting = 0;
    std::string how;
    double strength = 0;
};

std::optional<ParameterMatch> matchParameter(const std::pair<std::string, std::string>& name,
                                             const ShortNames& others, Similarity& similarity) {
    static const std::vector<std::vector<std::string>> aliases{
        {"learning_rate", "lr", "learningrate"},
        {"batch_size", "batch", "bs", "batch_size_per_gpu"},
        {"epochs", "num_epochs", "max_epochs", "epoch"},
        {"weight_decay", "wd", "weightdecay"},
        {"dropout_rate", "dropout", "drop_rate"},
        {"compute_dtype", "bf16", "fp32"},
        {"residual_dtype", "fp32_residual_connection"},
        {"softmax_compute_dtype", "attention_softmax_in_fp32"}};
    if (others.settingOf.contains(name.first))
        return ParameterMatch{others.settingOf.at(name.first), "pure name", 3};
    for (const std::vector<std::string>& group : aliases) {
        for (const std::string& alias : group) {
            if (others.settingOf.contains(alias) && std::ranges::count(group, name.first) > 0)
                return ParameterMatch{others.settingOf.at(alias), "mapping", 2};
        }
    }
    std::optional<ParameterMatch> best;
    for (std::size_t i = 0; i < others.names.size() && !similarity.isSpent(); ++i) {
        if (const double ratio = similarity(name.second, others.names[i].second);
            ratio > (best ? best->strength : 0.8))
            best = {others.settingOf.at(others.names[i].first), "similarity:" + model::pythonText(ratio),
                    ratio};
    }
    return best;
}

// By setting of cmp: the one of bench that matches it best.
std::map<std::size_t, ParameterMatch> pairParameters(const ShortNames& bench, const Settings& cmp,
                                                     Similarity& similarity,
                                                     std::vector<std::string>& contested) {
    const ShortNames others(cmp);
    std::map<std::size_t, ParameterMatch> pairs;
    for (const auto& name : bench.names) {
        std::optional<ParameterMatch> match = matchParameter(name, others, similarity);
        if (!match)
            continue;
        const std::size_t other = std::exchange(match->setting, bench.settingOf.at(name.first));
        if (pairs.contains(other))
            contested.push_back(cmp[other].first);
        if (match->strength > pairs[other].strength)
            pairs[other] = *match;
    }
    return pairs;
}

// Equal values under names that only look alike, or under bf16 and fp32, prove nothing.
bool isDoubtfulPair(const SettingRow& row) {
    const auto ends = [&](const char* bench, const char* cmp) {
        return row.benchName.ends_with(bench) && row.cmpName.ends_with(cmp);
    };
    return row.matchedWith.starts_with("similarity") || ends("bf16", "fp32") || ends("fp32", "bf16");
}

} // namespace

std::vector<SettingRow> variableRows(const model::config::Pack& bench, const model::config::Pack& cmp) {
    struct Examined {
        std::string npu;
        std::string gpu;
        Value unset;
    };
    using enum Value::Type;
    const std::array<Examined, 6> examined{
        {{"HCCL_DETERMINISTIC", "NCCL_DETERMINISTIC", {Boolean, "False", {}, true}},
         {"HCCL_ALGO", "NCCL_ALGO", {Text, "None", {}, true}},
         {"HCCL_INTRA_ROCE_ENABLE", "", {Number, "0", {}, true}},
         {"HCCL_INTRA_ROCE_ENABLE", "", {Number, "1", {}, true}}, // meant for the PCIe switch
         {"ASCEND_LAUNCH_BLOCKING", "CUDA_LAUNCH_BLOCKING", {Number, "0", {}, true}},
         {"ASCEND_RT_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", {Text, "None", {}, true}}}};
    const SettingsByName inBench(*bench.env);
    const SettingsByName inCmp(*cmp.env);
    std::vector<SettingRow> rows;
    std::set<std::string> benchDone;
    std::set<std::string> cmpDone;
    for (const Examined& entry : examined) {
        SettingRow row{bench.isNpu() ? entry.npu : entry.gpu, cmp.isNpu() ? entry.npu : entry.gpu};
        benchDone.insert(row.benchName);
        cmpDone.insert(row.cmpName);
        if (!row.benchName.empty())
            row.bench = inBench[row.benchName].value_or(entry.unset);
        if (!row.cmpName.empty())
            row.cmp = inCmp[row.cmpName].value_or(entry.unset);
        if (!row.bench && row.cmp && row.cmp->text.empty())
            row.cmp = entry.unset;
        const bool both = row.bench && row.cmp;
        row.level = both ? Level::Error : Level::Warning;
        if (both ? row.bench->type != row.cmp->type || !areEqualSettings(*row.bench, *row.cmp)
                 : row.bench || row.cmp)
            rows.push_back(std::move(row));
    }
    addOverlookedSettings(*bench.env, *cmp.env, benchDone, cmpDone, rows);
    return rows;
}

std::vector<SettingRow> packageRows(const Settings& bench, const Settings& cmp) {
    const SettingsByName inBench(bench);
    const SettingsByName inCmp(cmp);
    std::vector<SettingRow> rows;
    std::set<std::string> done;
    // As installers do, these take Flash_Attn for flash-attn.
    const auto normal = [](const std::string& name) {
        return QString::fromStdString(name).toLower().replace('_', '-').replace('.', '-').toStdString();
    };
    for (const char* name :
         {"transformers", "deepspeed", "megatron", "numpy", "datasets", "peft", "mindspore", "torch"}) {
        const SettingRow row{name, name, inBench[name], inCmp[name], Level::Error};
        if (row.bench && row.cmp ? !areEqualSettings(*row.bench, *row.cmp) : row.bench || row.cmp) {
            rows.push_back(row);
            done.insert(name);
        }
    }
    std::map<std::string, SettingRow> others;
    for (const Settings* side : {&bench, &cmp}) {
        for (const auto& [name, version] : *side) {
            SettingRow& row = others.try_emplace(normal(name), SettingRow{name, name}).first->second;
            (side == &bench ? row.bench : row.cmp) = version;
        }
    }
    for (const auto& [name, row] : others) {
        if (!done.contains(name) && (!row.bench || !row.cmp || row.bench->text != row.cmp->text))
            rows.push_back(row);
    }
    return rows;
}

ParameterRows parameterRows(const Settings& bench, const Settings& cmp, Similarity& similarity) {
    ParameterRows result;
    const SettingsByName inBench(bench);
    const SettingsByName inCmp(cmp);
    const ShortNames names(bench);
    const std::map<std::size_t, ParameterMatch> pairs =
        pairParameters(names, cmp, similarity, result.contested);
    std::set<std::string> paired;
    std::set<std::string> done; // names whose two values are in a row, or equal
    const auto add = [&](SettingRow row) {
        if (!row.mispaired)
            done.insert({row.benchName, row.cmpName});
        if (row.level || (!row.mispaired && isDoubtfulPair(row)))
            result.rows.push_back(std::move(row));
    };
    for (std::size_t index = 0; index < cmp.size(); ++index) {
        const auto& [name, value] = cmp[index];
        const auto pair = pairs.find(index);
        if (pair == pairs.end()) {
            add({{}, name, inBench[name], value, Level::Warning});
            continue;
        }
        const auto& [ownName, own] = bench[pair->second.setting];
        paired.insert(ownName);
        add({ownName,
             name,
             own,
             value,
             areEqualSettings(own, value) ? std::nullopt : std::optional(Level::Error),
             {},
             pair->second.how,
             ownName != name && (inCmp[ownName] || inBench[name])});
    }
    for (const auto& name : names.settingOf) {
        if (const auto& [ownName, own] = bench[name.second]; !paired.contains(ownName))
            add({ownName, {}, own, inCmp[ownName], Level::Warning});
    }
    const auto order = [](const SettingRow& row) {
        return std::tuple(!row.level,
                          row.benchName.empty() ? model::config::sheet::parameterOnlyCmp : row.benchName,
                          row.cmpName);
    };
    std::ranges::sort(result.rows, {}, order);
    addOverlookedSettings(bench, cmp, done, done, result.rows);
    return result;
}

} // namespace analysis::config
