#include "importers/ascend_db/database_importer.h"
#include "importers/ascend_text/tables_importer.h"
#include "importers/cluster_output/output_importer.h"
#include "importers/digest/digest_file_importer.h"
#include "importers/importer.h"
#include "importers/mindspore/mindspore_importer.h"
#include "importers/trace/trace_importer.h"

namespace importers {

const std::vector<const Importer*>& registry() {
    static const DigestFileImporter digests;
    static const cluster_output::OutputImporter clusterOutput;
    static const mindspore::MindSporeImporter mindSpore; // before its timeline is taken for a plain trace
    static const trace::TraceImporter trace;
    static const ascend_db::DatabaseImporter database;
    static const ascend_text::TablesImporter tables;
    static const std::vector<const Importer*> importers{&digests, &clusterOutput, &mindSpore,
                                                        &trace,   &database,      &tables};
    return importers;
}

} // namespace importers
