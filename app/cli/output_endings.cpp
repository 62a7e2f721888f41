#include "app/cli/output_endings.h"

#include "core/io/input/file_type.h"

namespace lw::cli {
namespace {

constexpr QLatin1String tableEndings("csv tsv xlsx");
constexpr QLatin1String jsonLineEndings("jsonl ndjson json");

/// Returns the endings of what the option writes. There are none for a folder, or if the command checks for itself.
QString endingsOfOutput(const QString& command, const QString& option) {
    static const QHash<QString, QString> otherThanTables{{"check incs", "txt"},
                                                         {"check out", "txt"},
                                                         {"check record-out", jsonLineEndings},
                                                         {"check summary-out", "json xml"},
                                                         {"check text-out", "rules"},
                                                         {"check xml-out", "xml"},
                                                         {"convert links-out", tableEndings + " json reqif"},
                                                         {"convert out", tableEndings + " json reqif"},
                                                         {"cross out", jsonLineEndings},
                                                         {"export out", {}},
                                                         {"graph-records out", jsonLineEndings},
                                                         {"item-records out", jsonLineEndings},
                                                         {"pack out", "zip"},
                                                         {"perturb out", "graphml xml"},
                                                         {"reconcile out", {}},
                                                         {"report out", "html htm pdf"},
                                                         {"similar out", tableEndings + " json"},
                                                         {"suggest out", "rules"},
                                                         {"trace graph-out", "graphml xml"},
                                                         {"trace metrics-out", tableEndings + " txt"},
                                                         {"trace shards", {}},
                                                         {"unpack out", {}}};
    return otherThanTables.value(command + u' ' + option, tableEndings);
}

void refuseOtherEnding(const QString& path, const QString& endings) {
    static const QStringList ofFormats =
        QStringLiteral(
            "7z arrow avro bz2 csv db doc docx dot duckdb feather gexf gif gml graphml gv gz h5 htm html jpeg "
            "jpg json jsonl linkwright md ndjson ngs ods odt orc parquet pdf pickle pkl png pptx reqif reqifz "
            "rtf rules sarif sql sqlite svg tar tex tgz toml tsv xls xlsb xlsm xlsx xml xz yaml yml zip zst")
            .split(u' ');
    if (!endings.isEmpty() && ofFormats.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        io::requireEnding(path, endings.split(u' '));
    }
}

} // namespace

bool isOutputOption(const QString& key) {
    return key == u"out" || (key.endsWith(u"-out") && key != keys::leaveOut) || key == u"incs" || key == u"shards";
}

void refuseUnwrittenFormats(const Command& command, const Invocation& invocation) {
    for (const auto& [key, value] : invocation.settings.asKeyValueRange()) {
        if (isOutputOption(key)) {
            for (const QString& path : value.toStringList()) {
                refuseOtherEnding(path, endingsOfOutput(command.name, key));
            }
        }
    }
}

void refuseUnlessTable(const QString& path) {
    refuseOtherEnding(path, tableEndings);
}

} // namespace lw::cli
