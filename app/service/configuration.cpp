#include "app/service/configuration.h"

#include "core/base/tr.h"
#include "core/engines/requirements/methods/methods.h"
#include "core/io/input/input_file.h"
#include "core/io/tables/json.h"

#include <QDir>

namespace lw::service {
namespace {

Parameter withChoices(Parameter parameter, const QString& key, const QString& byDefault) {
    parameter.key = key;
    parameter.byDefault = byDefault;
    return parameter;
}

Parameters mainKeys() {
    return {
        withChoices(requirements::methodParameter(), "similarity_algorithm", "tf_idf"),
        withChoices({.choices = {{.key = "default"}}}, "preprocess_pipeline", "default"),
        withChoices({.choices = {{.key = "max_graph"}}}, "clusters_algorithm", "max_graph"),
        {.key = "database_path", .byDefault = "./data/"},
        {.key = "max_dependencies_page", .byDefault = 20'000, .minimum = 1, .maximum = largestPage},
        {.key = "max_waiting_time_seconds", .byDefault = 300.0, .minimum = 0, .maximum = 1e7},
        {.key = "keep_responses_days", .byDefault = 7.0, .minimum = 1e-6, .maximum = 36'500},
        {.key = "max_body_megabytes", .byDefault = 256, .minimum = 1, .maximum = 1024},
        {.key = "max_jobs", .byDefault = 1000, .minimum = 1, .maximum = 1e6},
        // Each keeps two files open, and the HTTP library takes no socket whose number is above 1023.
        {.key = "max_organizations", .byDefault = 256, .minimum = 1, .maximum = 300},
        {.key = "max_responses_megabytes", .byDefault = 4096, .minimum = 1, .maximum = 1e9},
        {.key = "max_dependencies_job", .byDefault = int(limits::pairs), .minimum = 1, .maximum = 2e9},
    };
}

/// The method's parameters in OpenReq's spelling, but for those that a client chooses for each model.
Parameters methodKeys(const requirements::RankingMethod& method) {
    Parameters keys;
    for (Parameter parameter : method.parameters) {
        if (!QStringList{"compare", "use-component", "component"}.contains(parameter.key)) {
            parameter.key.replace(u'-', u'_');
            keys << parameter;
        }
    }
    return keys;
}

QString methodFile(const requirements::RankingMethod& method) {
    return "config_" + QString(method.key).replace("tf_idf", "tfidf") + ".json";
}

QVariant checkedValue(const Parameter& key, const io::JsonValue& value) {
    if (value.kind != io::JsonValue::Kind::Scalar || value.text.isEmpty()) {
        throw Error(Tr::tr("%1 must be a single value, not a list, an object or empty.").arg(key.key));
    }
    if (key.byDefault.typeId() == QMetaType::Bool && value.text != u"true" && value.text != u"false") {
        throw Error(Tr::tr("%1 must be true or false, not \"%2\".").arg(key.key, value.text));
    }
    // No weight is negative, so OpenReq's way to say "none" cuts exactly what 0 does.
    const bool cutsNothing = key.key == u"cut_off" && value.text.toDouble() < 0;
    return key.checked(cutsNothing ? QVariant(0) : QVariant(value.text));
}

/// A value for every key: the file's, or else the default. The path may be empty, or name no file.
QVariantMap valuesIn(const QString& path, const Parameters& keys, QStringList& notes) {
    QVariantMap values;
    for (const Parameter& key : keys) {
        values.insert(key.key, key.byDefault);
    }
    if (!QFileInfo::exists(path)) {
        return values;
    }
    io::JsonFile file(path, {}, Progress(1));
    const std::vector<io::JsonSpan> top = file.values();
    if (top.size() != 1 || !top.front().isObject()) {
        throw Error({path, top.back().line}, Tr::tr("must contain exactly one JSON object."));
    }
    for (const io::JsonSpan& member : file.partsOf(top.front())) {
        const Location location{path, member.line};
        const io::JsonValue value = file.parse(member);
        const auto key = std::ranges::find(keys, member.key, &Parameter::key);
        if (key == keys.end()) {
            notes << Error(location, Tr::tr("The key \"%1\" is ignored. The keys of this file are: %2.")
                                         .arg(member.key, values.keys().join(", ")))
                         .message();
        } else if (const Outcome read = attempt([&] { values[key->key] = checkedValue(*key, value); }); read.error) {
            throw Error(location, read.error->cause());
        }
    }
    return values;
}

void checkConfigurationFolder(const QString& folder) {
    QStringList names{"config.json"};
    std::ranges::transform(requirements::rankingMethods(), std::back_inserter(names), methodFile);
    if (QDir(folder).entryList(names, QDir::Files | QDir::CaseSensitive).isEmpty()) {
        throw Error({folder}, Tr::tr("is not a configuration folder. It must contain at least one of these files: %1.")
                                  .arg(names.join(", ")));
    }
}

QByteArray tokenFrom(const QString& path) {
    QByteArray token;
    if (path.isEmpty()) {
        if (!qEnvironmentVariableIsSet("LINKWRIGHT_TOKEN")) {
            return {};
        }
        token = qgetenv("LINKWRIGHT_TOKEN");
    } else {
        io::readText(path, {}, Progress(1), [&](QByteArrayView piece) { token.append(piece); });
    }
    token = token.trimmed();
    constexpr qsizetype shortest = 16;
    constexpr qsizetype longest = 1024;
    // The HTTP library takes a percent sign in a header for the start of an escape.
    const auto fitsAHeader = [](char sign) { return sign > ' ' && sign <= '~' && sign != '%'; };
    if (token.size() < shortest || token.size() > longest || !std::ranges::all_of(token, fitsAHeader)) {
        throw Error({path.isEmpty() ? "LINKWRIGHT_TOKEN" : path},
                    Tr::tr("The token must have 16 to 1024 ASCII characters, with no space or percent sign."));
    }
    return token;
}

} // namespace

Configuration readConfiguration(const QVariantMap& options) {
    const QString folder = options.value("config").toString();
    if (!folder.isEmpty()) {
        checkConfigurationFolder(folder);
    }
    const auto inFolder = [&](const QString& name) { return folder.isEmpty() ? folder : QDir(folder).filePath(name); };

    QStringList notes;
    const QVariantMap values = valuesIn(inFolder("config.json"), mainKeys(), notes);
    QVariantMap method{{"method", values["similarity_algorithm"]}, {"clustering", values["clusters_algorithm"]}};
    const requirements::RankingMethod& ranking = requirements::rankingMethod(method);
    const QVariantMap methodValues = valuesIn(inFolder(methodFile(ranking)), methodKeys(ranking), notes);
    for (const auto& [key, value] : methodValues.asKeyValueRange()) {
        method.insert(QString(key).replace(u'_', u'-'), value);
    }

    const QString data = options.value("data").toString();
    const auto duration = [&](const char* key, std::chrono::milliseconds unit) {
        return std::chrono::milliseconds(qRound64(values[key].toDouble() * double(unit.count())));
    };
    return {.dataFolder = QDir(data.isEmpty() ? values["database_path"].toString() : data).absolutePath(),
            .address = options.value("address").toString(),
            .port = options.value("port").toInt(),
            .threads = options.value("threads").toInt(),
            .token = tokenFrom(options.value("token-file").toString()),
            .hostNames = options.value("host-name").toStringList(),
            .callbackHosts = options.value("callback-host").toStringList(),
            .method = method,
            .pageSize = values["max_dependencies_page"].toInt(),
            .waitLimit = duration("max_waiting_time_seconds", std::chrono::seconds(1)),
            .responseLife = duration("keep_responses_days", std::chrono::days(1)),
            .mostBodyBytes = values["max_body_megabytes"].toInt() * limits::mebibyte,
            .mostResponseBytes = values["max_responses_megabytes"].toInt() * limits::mebibyte,
            .mostJobs = values["max_jobs"].toInt(),
            .mostOrganizations = values["max_organizations"].toInt(),
            .mostDependencies = values["max_dependencies_job"].toInt(),
            .notes = notes};
}

} // namespace lw::service
