#pragma once

#include <QStringList>

// Formats that Lacuna knows but does not read. Each function throws a DataError that names the format, and
// says how to get its ratings out.
namespace lacuna {

/// By a file's first bytes.
void refuseOtherFormats(const QByteArray& start);

/// By the files in a zip archive.
void refuseOtherPackages(const QStringList& files);

} // namespace lacuna
