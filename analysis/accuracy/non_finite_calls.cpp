#include "analysis/accuracy/non_finite_calls.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace analysis {
namespace {

constexpr double largestFloat16 = 65504;
constexpr double largestBfloat16 = 3.3895313892515355e38;
constexpr double largestFloat32 = std::numeric_limits<float>::max();

// Patterns are parted by spaces, and may begin or end with a star.
bool fitsOperation(std::string_view name, std::string_view patterns) {
    while (!patterns.empty()) {
        std::string_view word = patterns.substr(0, patterns.find(' '));
        patterns.remove_prefix(std::min(word.size() + 1, patterns.size()));
        const bool anyStart = word.starts_with('*');
        const bool anyEnd = word.ends_with('*');
        word.remove_prefix(anyStart ? 1 : 0);
        word.remove_suffix(anyEnd ? 1 : 0);
        if (anyStart && anyEnd ? name.find(word) != std::string_view::npos
            : anyStart         ? name.ends_with(word)
            : anyEnd           ? name.starts_with(word)
                               : name == word)
            return true;
    }
    return false;
}

} // namespace

std::string plainOperation(std::string_view stem) {
    std::string name = model::plainDtype(stem);
    std::erase(name, '_');
    return name;
}

CallHabit habitOf(std::string_view stem, model::CallKind kind) {
    using enum CallHabit;
    const std::string name = plainOperation(stem);
    const auto is = [&](std::string_view patterns) { return fitsOperation(name, patterns); };
    if (kind == model::CallKind::Module)
        return is("flashattentionscore") ? Attention : is("*softmax") ? Softmax : is("*mask") ? Fills : Plain;
    if (kind == model::CallKind::Collective ||
        is("*allreduce* *allgather* *reducescatter* alltoall* broadcast send receive neighborexchange*"))
        return is("*recv* receive broadcast* scatter")                                     ? Receives
               : kind == model::CallKind::Collective && is("*gather* *scatter* alltoall*") ? Gathers
                                                                                           : Sends;
    if (kind == model::CallKind::Uninitialised || is("empty* newempty* npuempty*"))
        return Allocates;
    if (is("maskedfill* full* newfull where select selectv2 triu tril indexfill *pad padv3 constantpadnd "
           "threshold tensor astensor newtensor scalartensor scalartotensor"))
        return Fills;
    if (is("copy foreachcopy zero foreachzero fill fillv2 fillscalar filltensor inplacecopy inplacezero "
           "inplacefill* assign normal uniform random bernoulli exponential *like newzeros newones"))
        return Overwrites;
    if (kind == model::CallKind::PartialWrite ||
        is("maskedscatter scatterupdate scatterndupdate tensorscatterupdate slicescatter"))
        return Patches;
    if (is("view* reshape* getitem narrow slice* stridedslice split* chunk unbind *squeeze expand* permute "
           "transpose* t *flatten contiguous clone detach asstrided cat concat stack repeat tile broadcastto "
           "to type typeas astype cast half float bfloat16 cpu cuda npu pinmemory requiresgrad *formatcast "
           "*dtypecast"))
        return Moves;
    if (is("*attention* *attn*"))
        return Attention;
    if (is("*softmax"))
        return Softmax;
    if (is("add iadd radd addext sub isub rsub subext baddbmm"))
        return Shifts;
    return is("sum mean* reducesum reducemean *norm *loss* *entropy* kldiv *matmul* mm bmm linear dense "
              "conv*")
               ? Mixes
               : Plain;
}

std::optional<double> dtypeLimit(std::string_view dtype) {
    constexpr std::array<std::pair<std::string_view, double>, 6> limits{
        {{"float16", largestFloat16},
         {"bfloat16", largestBfloat16},
         {"float32", largestFloat32},
         {"float64", std::numeric_limits<double>::max()},
         {"float8_e4m3fn", 448},
         {"float8_e5m2", 57344}}};
    const std::string plain = model::plainDtype(dtype);
    const auto found = std::ranges::find_if(limits, [&](const auto& limit) { return limit.first == plain; });
    return found != limits.end() ? std::optional(found->second) : std::nullopt;
}

bool isMaskNumber(double number) {
    if (!std::isfinite(number) || number > -largestFloat16)
        return false;
    const double exponent = std::log10(-number);
    return number == -largestFloat16 || number <= -largestBfloat16 ||
           std::abs(exponent - std::round(exponent)) < 1e-6;
}

} // namespace analysis
