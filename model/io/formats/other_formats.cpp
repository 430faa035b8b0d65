#include "model/io/formats/other_formats.h"

#include "model/core/error.h"

#include <QRegularExpression>

#include <array>

namespace lacuna {
namespace {

struct OtherFormat {
    const char* pattern;
    const char* name;
    const char* remedy;
};

constexpr const char* bySpreadsheet = "Save it as .xlsx or CSV.";
constexpr const char* byPandas = "Save it as CSV, with pandas' to_csv for example.";
constexpr const char* byItsProgram = "Export its table as CSV.";
constexpr const char* byUnpacking = "Unpack it first.";
constexpr const char* byCopying = "Copy its table, and paste that.";

/// Patterns of bytes, read as Latin-1.
constexpr std::array<OtherFormat, 24> signedFormats{{
    {R"(\xd0\xcf\x11\xe0)", "an .xls file, or a workbook with a password", bySpreadsheet},
    {R"(PAR1[\x00-\x08\x15-\x1f])", "a Parquet file", byPandas},
    {R"(ARROW1\x00|FEA1\x00|\xff{4}..\x00\x00)", "an Arrow or Feather file", byPandas},
    {R"(ORC[\x00-\x08\x0e-\x1f]|ORC\n[\x00-\x08])", "an ORC file", byPandas},
    {R"(Obj\x01)", "an Avro file", byPandas},
    {R"(\x80[\x02-\x05])", "a Python pickle", byPandas},
    {R"(\x89HDF)", "an HDF5 file", byPandas},
    {R"(\x93NUMPY)", "a NumPy .npy file", "Save it as text, with numpy.savetxt."},
    {R"(MATLAB \d\.\d MAT-file|# Created by Octave)", "a MATLAB or Octave .mat file",
     "Save it as CSV, with writematrix or csvwrite."},
    {R"(RD[XAB][23]\n|X\n\x00\x00)", "an R .rds or .RData file", "Save it as CSV, with write.csv."},
    {R"(\$FL[23]@)", "an SPSS .sav file", byItsProgram},
    {R"(<stata_dta>|[\x71-\x73][\x01\x02]\x01\x00)", "a Stata .dta file", byItsProgram},
    {R"(\x00{12}\xc2\xea\x81\x60|HEADER RECORD\*{7})", "a SAS file", byItsProgram},
    {R"(SQLite format 3\x00)", "an SQLite database", byItsProgram},
    {R"(....Standard (Jet|ACE) DB)", "an Access database", byItsProgram},
    {R"(7z\xbc\xaf)", "a 7-Zip archive", byUnpacking},
    {R"(Rar!\x1a)", "a RAR archive", byUnpacking},
    {R"(\x28\xb5\x2f\xfd)", "a Zstandard file", byUnpacking},
    {R"(%PDF-\d)", "a PDF file", byCopying},
    {R"(\x89PNG|\xff\xd8\xff|GIF8[79]a)", "a picture", "Open the file that its table came from."},
    {R"((\xef\xbb\xbf)?\s*(?i)<(!doctype html|html|table)\b)", "a web page", byCopying},
    {R"((\xef\xbb\xbf)?<\?xml )", "an XML file", bySpreadsheet},
    {R"((\w+ ?= ?\{\s*["']|\[?\{\s*u?')[^\n]*["'] ?:)", "a Python dictionary",
     "Save it as JSON, with json.dump."},
    {R"(version https://git-lfs)", "a Git LFS pointer", "Fetch the file itself, with git lfs pull."},
}};

/// Patterns of the names in a zip file.
constexpr std::array<OtherFormat, 4> packagedFormats{{
    {R"(xl/workbook\.bin$)", "an .xlsb file", bySpreadsheet},
    {R"(Index/Document\.iwa$)", "a .numbers file", bySpreadsheet},
    {R"((word/document|ppt/presentation)\.xml$)", "a Word or PowerPoint file", byCopying},
    {R"((arr_0|indptr|format)\.npy$)", "a NumPy .npz file",
     "Save it with numpy.savetxt or scipy.io.mmwrite."},
}};

/// One pattern with a named group for each format, so that a file is matched once.
template <const auto& Formats>
void refuseMatching(const QString& text) {
    static const QRegularExpression any = [] {
        QStringList groups;
        for (const OtherFormat& format : Formats) {
            groups << QString("(?<f%1>").arg(groups.size()) + format.pattern + ')';
        }
        return QRegularExpression("\\A(?:" + groups.join('|') + ')',
                                  QRegularExpression::DotMatchesEverythingOption);
    }();
    const QRegularExpressionMatch match = any.match(text);
    for (std::size_t place = 0; match.hasMatch() && place < Formats.size(); ++place) {
        if (match.hasCaptured('f' + QString::number(place))) {
            throw DataError(QString("It is %1, which Lacuna does not read. %2")
                                .arg(Formats[place].name, Formats[place].remedy));
        }
    }
}

} // namespace

void refuseOtherFormats(const QByteArray& start) {
    if (start.startsWith("Lacuna workspace")) {
        throw DataError("It is a workspace. Give it a name that ends in .lacuna, and open that.");
    }
    refuseMatching<signedFormats>(QString::fromLatin1(start.constData(), start.size()));
}

void refuseOtherPackages(const QStringList& files) {
    for (const QString& file : files) {
        refuseMatching<packagedFormats>(file);
    }
}

} // namespace lacuna
