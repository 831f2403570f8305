#include "analysis/cluster/rank_order.h"

#include "analysis/cluster/cluster_draft.h"
#include "analysis/words.h"

#include <QRegularExpression>

#include <set>

namespace analysis {

std::int64_t ranksOfLayout(const model::ParallelSizes& sizes) {
    std::int64_t product = 1;
    for (const int size : {sizes.tensor, sizes.context, sizes.data, sizes.pipeline})
        product = std::clamp<std::int64_t>(product * size, 0, largestWorld + 1);
    return product;
}

std::string layoutFault(const TypedLayout& layout) {
    const model::ParallelSizes& sizes = layout.sizes;
    if (ranksOfLayout(sizes) < 1 || ranksOfLayout(sizes) > largestWorld || sizes.expert < 1)
        return Words::tr("a size is too small or too large");
    const bool serving = layout.order == RankOrder::MindIe || layout.order == RankOrder::Vllm;
    if (serving && sizes.context > 1)
        return Words::tr("this order has no context parallelism");
    if (serving && sizes.tensor * sizes.data % sizes.expert != 0)
        return Words::tr("EP must divide TP × DP");
    if (layout.order == RankOrder::Vllm && sizes.expert > 1 && sizes.expert % sizes.tensor != 0)
        return Words::tr("TP must divide EP");
    if (layout.order == RankOrder::MindSpeed && sizes.context * sizes.data % sizes.expert != 0)
        return Words::tr("EP must divide CP × DP");
    if (!serving && layout.order != RankOrder::MindSpeed && sizes.data % sizes.expert != 0)
        return Words::tr("EP must divide DP");
    return {};
}

LayoutPlace placeInLayout(const TypedLayout& layout, int number) {
    const model::ParallelSizes& sizes = layout.sizes;
    const int outer = number / (sizes.tensor * sizes.context);
    const bool stagesFirst = layout.order == RankOrder::TpCpPpDp || layout.order == RankOrder::Vllm;
    LayoutPlace place{.tensor = number % sizes.tensor,
                      .context = number / sizes.tensor % sizes.context,
                      .data = stagesFirst ? outer / sizes.pipeline : outer % sizes.data,
                      .stage = stagesFirst ? outer % sizes.pipeline : outer / sizes.data};
    const int inStage = place.tensor + sizes.tensor * place.data;
    if (layout.order == RankOrder::MindSpeed)
        place.expert = (place.context + sizes.context * place.data) % sizes.expert;
    else if (layout.order == RankOrder::MindIe)
        place.expert = inStage / (sizes.tensor * sizes.data / sizes.expert);
    else
        place.expert = (layout.order == RankOrder::Vllm ? inStage : place.data) % sizes.expert;
    return place;
}

std::string axisOfRole(const std::string& role) {
    static const std::array<std::pair<const char*, QRegularExpression>, 5> axes{
        {{"tp", QRegularExpression("^(mesh_)?tp$|^tensor_model_parallel_group$")},
         {"cp", QRegularExpression("^(mesh_)?cp$|^context_parallel_group$")},
         {"dp", QRegularExpression("^(mesh_)?dp$|^data_parallel_group$")},
         {"pp", QRegularExpression("^(mesh_)?pp(_new_stream)?$|^pipeline_model_parallel_group$")},
         {"exp", QRegularExpression("^(mesh_)?ex?p$|^expert_model_parallel_group$")}}};
    const QString lower = QString::fromStdString(role).toLower();
    for (const auto& [axis, pattern] : axes)
        if (pattern.match(lower).hasMatch())
            return axis;
    return {};
}

std::string roleInLayout(const TypedLayout& layout, std::span<const int> ranks) {
    const LayoutPlace first = placeInLayout(layout, ranks[0]);
    std::array<bool, 4> differs{};
    std::set<int> experts;
    for (const int number : ranks) {
        const LayoutPlace place = placeInLayout(layout, number);
        differs = {differs[0] || place.tensor != first.tensor, differs[1] || place.data != first.data,
                   differs[2] || place.context != first.context, differs[3] || place.stage != first.stage};
        experts.insert(place.expert);
    }
    std::string role;
    constexpr std::array names{"tp", "dp", "cp", "pp"};
    for (std::size_t axis = 0; axis < names.size(); ++axis)
        if (differs[axis])
            role += (role.empty() ? "" : "_") + std::string(names[axis]);
    const model::ParallelSizes& sizes = layout.sizes;
    if (differs[3] && role != "pp" && std::ssize(ranks) == ranksOfLayout(sizes))
        return "default_group";
    if (sizes.expert > 1 && !differs[3] && std::ssize(ranks) == sizes.expert &&
        experts.size() == ranks.size())
        return "exp " + role;
    if (sizes.expert > 1 && role == "dp" && experts.size() == 1)
        return "dp_modulo_exp";
    return role == "tp_pp" ? "mp" : role;
}

std::string layoutText(const model::ParallelSizes& sizes) {
    std::string text;
    for (const auto& [name, size] : {std::pair("TP ", sizes.tensor), std::pair("CP ", sizes.context),
                                     std::pair("DP ", sizes.data), std::pair("PP ", sizes.pipeline)})
        if (size != 1)
            text += (text.empty() ? "" : " × ") + (name + std::to_string(size));
    return (text.empty() ? "DP 1" : text) + (sizes.expert != 1 ? ", EP " + std::to_string(sizes.expert) : "");
}

} // namespace analysis
