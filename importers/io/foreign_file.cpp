#include "importers/io/foreign_file.h"

#include "importers/io/text_file.h"
#include "importers/messages.h"

namespace importers {

QString whyUnusable(const QString& path) {
    QString damage;
    const std::string head = TextFile::head(path, 4096, &damage);
    const std::size_t first = head.find_first_not_of(" \t\r\n");
    if (first == std::string::npos)
        return damage.isEmpty()
                   ? Messages::tr("The file is empty. The profiler may not have finished writing it.")
                   : damage;
    if (head.starts_with("\x89PNG") || head.starts_with("\xFF\xD8\xFF") || head.starts_with("GIF8"))
        return Messages::tr("The file is a picture, not a trace.");
    const bool tar = head.size() > 262 && head.compare(257, 5, "ustar") == 0;
    if (tar || head.starts_with("PK\x03\x04") || head.starts_with("7z\xBC\xAF") || head.starts_with("Rar!"))
        return Messages::tr("The file is an archive. Unpack it and open the folder.");
    if (head.starts_with("SQLite format 3"))
        return Messages::tr("The file is an SQLite database, but not an Ascend profiler's timeline.");
    if (head.starts_with("version https://git-lfs"))
        return Messages::tr("The file is a Git LFS pointer. Run \"git lfs pull\" to get its content.");
    if (head.find('\0') != std::string::npos)
        return Messages::tr("The file holds binary data, not trace-event JSON.");
    if (head[first] == '<')
        return Messages::tr("The file is HTML or XML, not trace-event JSON. A download may have failed.");
    if (head[first] == '{' || head[first] == '[')
        return Messages::tr("The file is JSON, but holds no trace events.");
    return Messages::tr("The file is text, but not trace-event JSON: it starts with neither [ nor {.");
}

} // namespace importers
