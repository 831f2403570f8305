#include "analysis/msprobe/name_translation.h"

#include "analysis/msprobe/name_matching.h"
#include "analysis/msprobe/name_parts.h"

#include <set>

namespace analysis {
namespace {

// The functions of mindspore.ops that PyTorch has in torch and not in torch.nn.functional.
constexpr std::string_view opsInTorch =
    "abs absolute acos acosh add addbmm addcdiv addcmul addmm addmv angle arange arccos arccosh arcsinh "
    "arctan arctanh argmax asin asinh atan atan2 atanh baddbmm bartlett_window bincount bitwise_and "
    "bitwise_or bitwise_xor blackman_window ceil cholesky_solve clamp clip column_stack conj cosh cross "
    "cumprod diag_embed diagflat diagonal digamma dist div divide einsum erf erfc exp exp2 expm1 eye flip "
    "fliplr flipud floor_divide fmax fmod full full_like gcd geqrf greater greater_equal hamming_window "
    "hann_window heaviside histc hsplit hstack hypot i0 igamma igammac imag inner inverse is_nonzero "
    "is_tensor isinf isneginf isposinf isreal kaiser_window kron lcm lerp log1p logaddexp logaddexp2 "
    "logdet logical_and logical_not logical_or logical_xor logit logspace lt lu_solve lu_unpack "
    "masked_select matmul mm moveaxis movedim msort mul multiply nan_to_num nansum neg negative nextafter "
    "nonzero not_equal numel ones_like orgqr outer permute polar pow rand rand_like randn randn_like "
    "ravel real reciprocal remainder reshape roll rot90 round row_stack rsqrt searchsorted sgn sign "
    "signbit sin sinc sinh slogdet square subtract sum swapdims t tan topk trace trapz tril tril_indices "
    "triu_indices true_divide trunc unbind unsqueeze vander view_as_real vsplit where xlogy zeros_like ";

constexpr std::array<std::pair<std::string_view, std::string_view>, 10> renamedApis{{
    {"Functional.bidense", "Functional.bilinear"},
    {"Functional.dense", "Functional.linear"},
    {"Functional.equal", "Torch.eq"},
    {"Functional.swapaxes", "Torch.transpose"},
    {"Tensor.asnumpy", "Tensor.numpy"},
    {"Tensor.cauchy", "Tensor.cauchy_"},
    {"Tensor.equal", "Tensor.eq"},
    {"Tensor.fill_diagonal", "Tensor.fill_diagonal_"},
    {"Tensor.gather_elements", "Tensor.gather"},
    {"Tensor.swapaxes", "Tensor.transpose"},
}};

std::string withPrefix(std::string_view name, std::string_view from, std::string_view to) {
    return std::string(to).append(name.substr(from.size()));
}

} // namespace

std::string withPytorchApi(std::string_view name) {
    static const std::vector<std::string_view> inTorch =
        nameParts(opsInTorch.substr(0, opsInTorch.size() - 1), ' ');
    constexpr std::string_view functional = "Functional.";
    const std::string_view api = firstTwoParts(name);
    if (name.starts_with("Mint."))
        return withPrefix(name, "Mint.", "Torch.");
    if (name.starts_with("MintFunctional."))
        return withPrefix(name, "MintFunctional.", functional);
    for (const auto& [from, to] : renamedApis) {
        if (api == from)
            return withPrefix(name, from, to);
    }
    if (api.starts_with(functional) && std::ranges::binary_search(inTorch, api.substr(functional.size())))
        return withPrefix(name, functional, "Torch.");
    return std::string(name);
}

std::optional<std::string> rowUnderApiEntry(const model::Dump& dump, const model::DumpValue& value,
                                            const model::ApiMapping& entry) {
    using enum model::ApiMapping::Part;
    const model::DumpCall& call = dump.calls[value.call];
    const model::ApiMapping::Part part = call.pass == model::Pass::Gradients         ? Gradients
                                         : value.role == model::ValueRole::Output    ? Outputs
                                         : value.role == model::ValueRole::Parameter ? Parameters
                                                                                     : Arguments;
    const std::string name = dump.rowName(value);
    if (!entry.positions[part])
        return withPrefix(name, entry.target, entry.golden);
    const std::string_view path = dump.strings[value.path];
    const std::string_view position = part == Gradients ? path : path.substr(path.find('.') + 1);
    for (const auto& [from, to] : *entry.positions[part]) {
        if (from == position && name.size() >= entry.target.size() + from.size() && name.ends_with(from))
            return withPrefix(name.substr(0, name.size() - from.size()), entry.target, entry.golden) + to;
    }
    return std::nullopt;
}

std::string cellUnderEntries(std::string_view cell, const model::NamePairs& entries) {
    if (const auto exact = std::ranges::find(entries, cell, &model::NamePairs::value_type::first);
        exact != entries.end())
        return exact->second;
    // Each entry works on what the earlier ones made.
    std::string mapped(cell);
    for (const auto& [from, to] : entries) {
        if (const std::size_t at = mapped.find(from); at != std::string::npos)
            mapped.replace(at, from.size(), to);
    }
    return mapped;
}

std::string pytorchStem(std::string_view mindSporeStem) {
    if (mindSporeStem.starts_with("Cell."))
        return withPrefix(mindSporeStem, "Cell.", "Module.");
    if (mindSporeStem.starts_with("MintDistributed."))
        return withPrefix(mindSporeStem, "MintDistributed.", "Distributed.");
    return withPytorchApi(mindSporeStem);
}

std::string mappedStem(std::string_view stem, const model::NameMapping& mapping) {
    if (mapping.cells && (stem.starts_with("Cell.") || stem.starts_with("Module."))) {
        const std::size_t start = stem.find('.') + 1;
        return std::string(stem.substr(0, start)) + cellUnderEntries(stem.substr(start), *mapping.cells);
    }
    for (std::size_t index = mapping.apis ? mapping.apis->size() : 0; index-- > 0;) {
        if (const model::ApiMapping& entry = (*mapping.apis)[index]; entry.target == firstTwoParts(stem))
            return withPrefix(stem, entry.target, entry.golden);
    }
    return std::string(stem);
}

} // namespace analysis
