// What a call is known by when its number says nothing, and how alike two calls are.
#pragma once

#include "analysis/accuracy/by_string.h"
#include "model/name_mapping.h"

#include <cmath>

namespace analysis {

struct StemKeys {
    std::uint64_t whole = 0;
    std::uint64_t operation = 0; // an API without its prefix, or a module's class
};

struct CallTraits {
    StemKeys stem;
    std::uint64_t module = 0;
    std::uint64_t inputShapes = 0;
    std::uint64_t outputShapes = 0;
    std::uint64_t scalars = 0;
    float inputSize = NAN; // of its first tensors
    float outputSize = NAN;
    std::uint8_t family = 0; // its pass, and whether it is a module
    bool idle = false;       // it returns its input
};

class TraitReader {
public:
    // `translated` turns MindSpore's names into PyTorch's. Paths count from `moduleStem`, if there is one.
    TraitReader(const model::Dump& dump, const model::NameMapping& mapping, bool translated,
                std::string_view moduleStem);
    TraitReader(const TraitReader&) = delete;
    TraitReader& operator=(const TraitReader&) = delete;

    CallTraits of(const model::DumpCall& call);

private:
    std::string renamed(std::string_view stem) const;
    StemKeys keysOf(std::string_view stem) const;

    const model::Dump& m_dump;
    const model::NameMapping& m_mapping;
    bool m_translated;
    std::string_view m_moduleStem;
    ByString<std::uint64_t> m_texts; // of shapes
    ByString<StemKeys> m_stems;
    ByString<std::uint64_t> m_parents;
};

// "Module.fc.Linear" of "Module.fc.Linear.forward.0".
std::string_view stemOfModule(std::string_view name);
// 0 if they cannot be the same call.
int likeness(const CallTraits& a, const CallTraits& b);

} // namespace analysis
