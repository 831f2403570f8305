#include "analysis/migration/api_times.h"

#include "analysis/attribution/attribution.h"
#include "analysis/scope.h"

#include <QRegularExpression>

namespace analysis::migration {
namespace {

// An API and an operator belong together if they have the same key. The keys that no operator's own name
// gives start with a mark.
constexpr const char* loaderKey = "#loader";
constexpr const char* allReduceKey = "#allreduce";
constexpr const char* optimiserKey = "#step ";

// LayerNorm and layer_norm, BatchNorm2d and batch_norm, relu_ and ReLU, CrossEntropyLoss and cross_entropy.
std::string plainOperatorKey(const QString& name) {
    static const QRegularExpression ending("(?<=norm)[123]d$|(?<=crossentropy)loss$");
    return name.toLower().remove('_').remove(ending).toStdString();
}

std::string keyOfApi(const std::string& api) {
    const QStringList parts = QString::fromStdString(api).split('.');
    if (parts.size() > 2 && parts[1] == "optim" && (parts.back() == "step" || parts.back() == parts[2]))
        return optimiserKey + parts[parts.size() - (parts.back() == "step" ? 2 : 1)].toStdString();
    if (parts.back() == "DataLoader")
        return loaderKey;
    // The advice on these is about the gradients' collectives, not about the forward pass.
    if (parts.back() == "DistributedDataParallel" || parts.back() == "no_sync" ||
        parts.back() == "all_reduce")
        return allReduceKey;
    return plainOperatorKey(parts.back());
}

std::string keyOfOperator(const model::Rank& rank, const model::Label& label) {
    static const QRegularExpression optimiser(R"(^Optimizer\.step#(\w+)\.step)");
    static const QRegularExpression allReduce("^(c10d::allreduce_|(nccl|hccl|gloo):all_reduce)$");
    const QString name = QString::fromStdString(std::string(rank.strings[label.name]));
    if (label.activity == model::Activity::DataLoading)
        return loaderKey;
    if (label.activity == model::Activity::Optimiser)
        return optimiserKey + optimiser.match(name).captured(1).toStdString();
    if (allReduce.match(name).hasMatch())
        return allReduceKey;
    return label.dispatched && name.contains("::") ? plainOperatorKey(name.section("::", -1)) : std::string();
}

void addApiTimes(const model::RankPtr& shared, const Scope& scope, ApiTimes& byKey) {
    const model::Rank& rank = *shared;
    std::vector<ApiTimes::value_type*> ofLabel;
    ofLabel.reserve(rank.labels.size());
    for (const model::Label& label : rank.labels) {
        const auto found = byKey.find(keyOfOperator(rank, label));
        ofLabel.push_back(found != byKey.end() ? &*found : nullptr);
    }
    // Only what the program calls counts: not the matmul inside a linear layer.
    const auto callAt = [&](model::SliceId id) -> ApiTime* {
        using enum model::SliceKind;
        auto* const own = ofLabel[rank.slices.label[id]];
        const model::SliceKind kind = rank.slices.kind[id];
        if (!own || (kind != Operator && kind != Annotation && kind != HostCollective && kind != Python) ||
            !scope.includes(rank, id))
            return nullptr;
        if (!own->first.starts_with('#'))
            return isCalledOperator(rank, id) ? &own->second : nullptr;
        while ((id = rank.slices.parent[id]) != model::noSlice && ofLabel[rank.slices.label[id]] != own) {
        }
        return id == model::noSlice ? &own->second : nullptr;
    };
    for (model::SliceId id = 0, end = rank.recordedSlices().end; id < end; ++id) {
        ApiTime* time = callAt(id);
        if (!time)
            continue;
        ++time->calls;
        model::addDuration(time->hostNs, rank.slices.durationNs[id]);
        if (!time->longest ||
            rank.slices.durationNs[id] > time->longest.rank->slices.durationNs[time->longest.id])
            time->longest = {shared, id};
    }
    for (const model::Launch& launch : rank.launches) {
        for (model::SliceId id = launch.origin(); id != model::noSlice; id = rank.slices.parent[id]) {
            if (ApiTime* time = callAt(id))
                model::addDuration(time->deviceNs, rank.slices.durationNs[launch.work]);
        }
    }
}

} // namespace

ApiTimes apiTimes(const std::vector<model::migration::Item>& items, const Profile& profile) {
    std::map<std::string, std::string> keys;
    ApiTimes byKey;
    for (const model::migration::Item& item : items) {
        if (item.topic != model::migration::Topic::Change && !keys.contains(item.api))
            byKey[keys[item.api] = keyOfApi(item.api)];
    }
    byKey.erase("");
    for (const model::RankPtr& rank : profile.ranks)
        addApiTimes(rank, {.step = profile.step}, byKey);
    ApiTimes times;
    for (const auto& [api, key] : keys) {
        if (const auto found = byKey.find(key); found != byKey.end() && found->second.calls > 0)
            times[api] = found->second;
    }
    return times;
}

} // namespace analysis::migration
