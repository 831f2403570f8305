#include "analysis/accuracy/call_traits.h"

#include "analysis/msprobe/name_matching.h"

namespace analysis {
namespace {

std::string_view withoutModulePrefix(std::string_view stem) {
    return stem.substr(stem.starts_with("Module.") ? 7 : stem.starts_with("Cell.") ? 5 : 0);
}

float sizeOf(const model::DumpValue& value) {
    const std::optional<double> norm = value[model::Stat::Norm].number();
    return static_cast<float>(norm && std::isfinite(*norm) ? *norm
                                                           : value[model::Stat::Max].number().value_or(NAN));
}

} // namespace

std::string_view stemOfModule(std::string_view name) {
    return name.substr(0, name.substr(0, name.rfind('.')).rfind('.'));
}

TraitReader::TraitReader(const model::Dump& dump, const model::NameMapping& mapping, bool translated,
                         std::string_view moduleStem)
    : m_dump(dump), m_mapping(mapping), m_translated(translated), m_moduleStem(moduleStem),
      m_texts(dump, hashOfText), m_stems(dump, [this](std::string_view stem) { return keysOf(stem); }),
      m_parents(dump, [this](std::string_view name) { return keysOf(stemOfModule(name)).whole; }) {}

std::string TraitReader::renamed(std::string_view stem) const {
    const std::string named = m_mapping.empty() ? std::string(stem) : mappedStem(stem, m_mapping);
    return m_translated && (named == stem || named.starts_with("Cell.")) ? pytorchStem(named) : named;
}

// "Tensor.__add__", "Mint.add" and "Primitive.sum.Add" are one operation.
StemKeys TraitReader::keysOf(std::string_view stem) const {
    if (stem.empty() || stem == m_moduleStem)
        return {};
    const std::string named = renamed(stem);
    std::string_view whole = withoutModulePrefix(named);
    if (!m_moduleStem.empty() && whole.size() < named.size()) {
        // A mapping may rename the module and not its parts.
        for (const std::string& around : {renamed(m_moduleStem), std::string(m_moduleStem)}) {
            const std::string_view own = withoutModulePrefix(around);
            if (const std::string_view path = own.substr(0, own.rfind('.') + 1); whole.starts_with(path)) {
                whole.remove_prefix(path.size());
                break;
            }
        }
    }
    std::uint64_t operation = 0;
    for (const char character : whole.substr(whole.rfind('.') + 1)) {
        if (character != '_')
            operation = mixedHash(operation, static_cast<unsigned char>(character) | 0x20U);
    }
    return {hashOfText(whole), operation};
}

CallTraits TraitReader::of(const model::DumpCall& call) {
    const bool isModule = call.kind == model::CallKind::Module;
    CallTraits traits{m_stems(call.stem)};
    traits.family = static_cast<std::uint8_t>(static_cast<int>(call.pass) * 2 + (isModule ? 1 : 0));
    traits.module = isModule ? traits.stem.whole : m_parents(call.parent);
    const model::DumpValue* input = nullptr;
    const model::DumpValue* output = nullptr;
    for (const model::DumpValue& value : m_dump.valuesOf(call)) {
        const bool isOutput = value.role == model::ValueRole::Output;
        if (value.isTensor()) {
            std::uint64_t& shapes = isOutput ? traits.outputShapes : traits.inputShapes;
            shapes = mixedHash(shapes, m_texts(value.shape));
            const model::DumpValue*& first = isOutput ? output : input;
            first = first ? first : &value;
        } else if (value.kind == model::ValueKind::Scalar && value.kinds[0] != model::Statistic::Kind::Text &&
                   !isOutput) {
            traits.scalars = mixedHash(traits.scalars + 1, static_cast<std::uint64_t>(value.bits[0]));
        }
    }
    traits.inputSize = input ? sizeOf(*input) : NAN;
    traits.outputSize = output ? sizeOf(*output) : NAN;
    traits.idle = input && output && input->bits == output->bits && !std::isnan(traits.inputSize);
    return traits;
}

int likeness(const CallTraits& a, const CallTraits& b) {
    const auto near = [](float x, float y) { return std::abs(x - y) <= 0.02F * std::abs(y); };
    if (a.family != b.family)
        return 0;
    const bool sameOutputs = a.outputShapes == b.outputShapes;
    // Another name for the same work, as after a migration, shows in the numbers.
    if (a.stem.operation != b.stem.operation)
        return sameOutputs && !a.idle && !b.idle && near(a.inputSize, b.inputSize) &&
                       near(a.outputSize, b.outputSize)
                   ? 6
                   : 0;
    const int score = 4 + (a.stem.whole == b.stem.whole ? 2 : 0) + (a.module == b.module ? 6 : 0) +
                      (a.inputShapes == b.inputShapes ? 4 : 0) + (sameOutputs ? 2 : 0) +
                      (a.scalars == b.scalars ? 4 : 0) + (near(a.inputSize, b.inputSize) ? 2 : 0) +
                      (near(a.outputSize, b.outputSize) ? 1 : 0);
    return a.idle || b.idle ? score / 2 : score;
}

} // namespace analysis
