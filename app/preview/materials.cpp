#include "app/preview/materials.h"

#include <QUrl>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometryView>
#include <Qt3DExtras/QMetalRoughMaterial>
#include <Qt3DExtras/QPlaneMesh>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTechnique>

namespace coppice::preview {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

QMaterial* makeMaterial(const QByteArrayList& defines, const QVariantMap& uniforms, bool isDoubleSided) {
    QByteArray header = "#version 150 core\n";
    for (const QByteArray& define : defines) {
        header += "#define " + define + '\n';
    }
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(header + QShaderProgram::loadSource(QUrl("qrc:/shaders/surface.vert")));
    program->setFragmentShaderCode(header + QShaderProgram::loadSource(QUrl("qrc:/shaders/surface.frag")));
    auto* culling = new QCullFace;
    culling->setMode(isDoubleSided ? QCullFace::NoCulling : QCullFace::Back);
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addRenderState(culling);

    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(2);
    technique->addRenderPass(pass);
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    auto* material = new QMaterial;
    material->setEffect(effect);
    for (const auto& [name, value] : uniforms.asKeyValueRange()) {
        material->addParameter(new QParameter(name, value));
    }
    return material;
}

} // namespace

void replaceMaterial(Qt3DCore::QEntity& entity, const Surface& surface) {
    const QGeometryRenderer* mesh = entity.componentsOfType<QGeometryRenderer>().first();
    const auto attributes = (mesh->view() != nullptr ? mesh->view()->geometry() : mesh->geometry())->attributes();
    const auto has = [&](const QString& name) { return std::ranges::count(attributes, name, &QAttribute::name) > 0; };
    QByteArrayList defines;
    QVariantMap uniforms{{"colorFactor", surface.colorFactor}, {"alphaCutoff", surface.alphaCutoff}};
    const auto useMap = [&](const QVariant& map, const char* uniform, const char* define,
                            QAbstractTexture::TextureFormat format) {
        if (auto* texture = map.value<QAbstractTexture*>()) {
            texture->setFormat(format);
            texture->setGenerateMipMaps(true);
            texture->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
            texture->setMagnificationFilter(QAbstractTexture::Linear);
            uniforms[uniform] = map;
            defines << define;
        }
    };
    for (auto* imported : entity.componentsOfType<Qt3DExtras::QMetalRoughMaterial>()) {
        useMap(imported->baseColor(), "colorMap", "COLOR_MAP", QAbstractTexture::SRGB8_Alpha8);
        if (has(QAttribute::defaultTangentAttributeName())) {
            useMap(imported->normal(), "normalMap", "NORMAL_MAP", QAbstractTexture::RGBA8_UNorm);
        }
        entity.removeComponent(imported); // It lives on as a child, and owns the textures.
    }
    if (has(QAttribute::defaultColorAttributeName())) {
        defines << "VERTEX_COLOR";
    }
    entity.addComponent(makeMaterial(defines, uniforms, surface.isDoubleSided));
}

void addGround(Qt3DCore::QEntity& parent, float crownRadius, float reach) {
    auto* plane = new Qt3DExtras::QPlaneMesh;
    plane->setWidth(2 * reach);
    plane->setHeight(2 * reach);
    auto* ground = new Qt3DCore::QEntity(&parent);
    ground->addComponent(plane);
    ground->addComponent(makeMaterial({"GROUND"},
                                      {{"colorFactor", QVector4D(0.24F, 0.21F, 0.16F, 1)},
                                       {"alphaCutoff", 0.0F},
                                       {"skyColor", skyColor},
                                       {"crownRadius", crownRadius},
                                       {"reach", reach}},
                                      false));
}

} // namespace coppice::preview
