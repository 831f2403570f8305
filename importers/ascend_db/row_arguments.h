// A slice's arguments are the other columns of its row, read back from the database.
#pragma once

#include "importers/io/file_stamp.h"
#include "model/arguments.h"

namespace importers::ascend_db {

class RowArguments final : public model::ArgumentSource {
public:
    explicit RowArguments(FileStamp file) : m_file(std::move(file)) {}

    std::string read(std::span<const std::uint64_t> sources, const Visit& visit) const override;

private:
    FileStamp m_file;
};

} // namespace importers::ascend_db
