#include "analysis/cluster/rank_order.h"

#include "analysis/cluster/cluster_draft.h"
#include "analysis/words.h"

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

std::string layoutText(const model::ParallelSizes& sizes) {
    std::string text;
    for (const auto& [name, size] : {std::pair("TP ", sizes.tensor), std::pair("CP ", sizes.context),
                                     std::pair("DP ", sizes.data), std::pair("PP ", sizes.pipeline)})
        if (size != 1)
            text += (text.empty() ? "" : " × ") + (name + std::to_string(size));
    return (text.empty() ? "DP 1" : text) + (sizes.expert != 1 ? ", EP " + std::to_string(sizes.expert) : "");
}

} // namespace analysis
