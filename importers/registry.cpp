#include "importers/importer.h"
#include "importers/trace/trace_importer.h"

namespace importers {

const std::vector<const Importer*>& registry() {
    static const trace::TraceImporter trace;
    static const std::vector<const Importer*> importers{&trace};
    return importers;
}

} // namespace importers
