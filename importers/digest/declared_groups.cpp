#include "importers/digest/declared_groups.h"

#include "importers/digest/exchange_names.h"
#include "importers/io/lenient_json.h"
#include "importers/text_tests.h"

namespace importers::communication {
namespace {

void addDistributedArgument(std::string_view key, std::string_view value, model::RankDigest& digest) {
    using Sizes = model::ParallelSizes;
    constexpr std::pair<std::string_view, int Sizes::*> sizes[] = {
        {"tensor_model_parallel_size", &Sizes::tensor},
        {"pipeline_model_parallel_size", &Sizes::pipeline},
        {"data_parallel_size", &Sizes::data},
        {"context_parallel_size", &Sizes::context},
        {"expert_model_parallel_size", &Sizes::expert}};
    const std::optional<int> number = indexInText(value);
    if (key == "rank" && !digest.number)
        digest.number = number;
    if (key == "world_size" && !digest.worldSize)
        digest.worldSize = number;
    for (const auto& [name, member] : sizes) {
        if (key != name || number < 1)
            continue;
        digest.declaredSizes = digest.declaredSizes.value_or(Sizes{});
        (*digest.declaredSizes).*member = *number;
    }
}

// The key is "<long name>.<field>", and the name may have dots of its own.
void addHcclGroupField(std::string_view key, std::string_view value, DigestDraft& draft) {
    const std::size_t dot = key.rfind('.');
    const std::string_view field = key.substr(dot + 1);
    if (dot == std::string_view::npos || !isAnyOf(field, {"group_name", "group_rank", "global_ranks"}))
        return;
    const std::uint32_t index = draft.group(hcclHashOf(key.substr(0, dot)));
    model::DigestGroup& group = draft.digest.groups[index];
    group.longName = key.substr(0, dot);
    if (field == "group_name")
        group.role = value;
    else if (field == "global_ranks")
        draft.declare(index, ranksInText(value));
    else if (const std::optional<int> place = indexInText(value))
        group.ownPlace = place;
}

void addProcessGroups(std::string_view list, DigestDraft& draft) {
    for (const JsonMember& entry : LenientJson::membersOf(list)) {
        const JsonMembers fields = LenientJson::membersOf(entry.value.raw);
        if (!memberOf(fields, "pg_name"))
            continue;
        const std::uint32_t group = draft.group(memberOf(fields, "pg_name").text());
        draft.digest.groups[group].role = processGroupRole(memberOf(fields, "pg_desc").text());
        draft.declare(group, processGroupRanks(memberOf(fields, "ranks").raw,
                                               indexIn(memberOf(fields, "pg_size")), draft.digest.worldSize));
    }
}

} // namespace

void addDeclarations(const model::Arguments& settings, DigestDraft& draft) {
    constexpr std::string_view arguments = "distributed_args.";
    constexpr std::string_view groups = "parallel_group_info.";
    for (const model::Argument& setting : settings) {
        if (setting.key.starts_with(arguments))
            addDistributedArgument(std::string_view(setting.key).substr(arguments.size()), setting.value,
                                   draft.digest);
    }
    for (const model::Argument& setting : settings) {
        if (setting.key.starts_with(groups))
            addHcclGroupField(std::string_view(setting.key).substr(groups.size()), setting.value, draft);
        else if (setting.key == "distributedInfo.pg_config")
            addProcessGroups(setting.value, draft);
        else if (setting.key == "distributedInfo.backend" && isAnyOf(setting.value, {"hccl", "nccl", "gloo"}))
            draft.digest.backend = setting.value;
    }
}

std::vector<int> processGroupRanks(std::string_view list, std::optional<int> size,
                                   std::optional<int> worldSize) {
    constexpr int largestJob = 1 << 20;
    std::vector<int> ranks = ranksInText(list);
    if (!ranks.empty() || size < 1 || size > largestJob)
        return ranks;
    std::int64_t first = 0;
    std::int64_t stride = 1;
    if (const std::size_t gap = list.find("..."); gap != std::string_view::npos) {
        const std::vector<int> head = ranksInText(list.substr(0, gap));
        const std::vector<int> tail = ranksInText(list.substr(gap + 3));
        if (head.size() < 2)
            return {};
        first = head[0];
        stride = head[1] - first;
        const auto isAt = [&](int rank, std::int64_t place) { return rank == first + stride * place; };
        if (stride < 1 || first + stride * (*size - 1) > largestJob ||
            !isAt(head.back(), std::ssize(head) - 1) || (!tail.empty() && !isAt(tail.back(), *size - 1)))
            return {};
    } else if (size != worldSize) {
        return {};
    }
    for (int place = 0; place < *size; ++place)
        ranks.push_back(static_cast<int>(first + stride * place));
    return ranks;
}

std::string processGroupRole(std::string_view description) {
    // PyTorch's own, and Megatron-LM's.
    constexpr std::pair<std::string_view, std::string_view> roles[] = {
        {"undefined", ""},
        {"default_pg", "default_group"},
        {"tensor_model_parallel_group", "tp"},
        {"pipeline_model_parallel_group", "pp"},
        {"data_parallel_group", "dp"},
        {"data_parallel_group_with_cp", "dp_cp"},
        {"context_parallel_group", "cp"},
        {"expert_model_parallel_group", "exp"},
        {"model_parallel_group", "mp"},
        {"embedding_group", "embd"},
        {"expert_data_parallel_group", "dp_modulo_exp"}};
    const std::string name = lowerAscii(description);
    for (const auto& [known, role] : roles) {
        if (name == known)
            return std::string(role);
    }
    constexpr std::string_view mesh = "mesh_"; // and the name of a DeviceMesh's dimension
    return std::string(description.substr(description.starts_with(mesh) ? mesh.size() : 0));
}

} // namespace importers::communication
