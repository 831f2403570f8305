// The names of an archive's members: their encoding, and where they may be written.
#pragma once

#include <QStringList>

namespace importers {

// Whether a file that lies in a folder is meant as an archive. Checkpoints, wheels and workbooks are zips
// too.
bool hasArchiveEnding(const QString& name);

// A name whose encoding the archive does not state: UTF-8, or else GBK. Some short GBK words are valid UTF-8
// as well, and `preferGbk` reads them as Chinese.
QString decodeMemberName(const QByteArray& bytes, bool preferGbk);

struct MemberPath {
    enum class Verdict { Safe, Outside, Reserved };

    Verdict verdict = Verdict::Safe;
    QStringList parts; // empty for the archive's own top
};

// Applies Windows' rules on every system, so that an archive opens the same everywhere.
MemberPath memberPathOf(const QString& name);

// What macOS adds to an archive.
bool isMacLitter(const QStringList& parts);
// A file that only CANN can decode. These are most of a capture's size.
bool isRawCaptureFile(const QStringList& parts);

} // namespace importers
