// Runs a part's mesh script once, and describes what it assigned.

let mostVertices;

function colorBytes(colors, subject) {
    const numbers = new Float32Array(3 * colors.length).fill(1);
    for (let i = 0; i < colors.length; ++i) {
        if (colors[i] !== undefined) {
            const color = colors[i] instanceof Color ? colors[i] : new Color(colors[i]);
            numbers[3 * i] = color.r;
            numbers[3 * i + 1] = color.g;
            numbers[3 * i + 2] = color.b;
        }
    }
    return finiteFloats(numbers, subject);
}

function numberOr(value, usual, subject) {
    const number = value === undefined ? usual : Number(value);
    if (!(Math.abs(number) < 1e9)) {
        throw new RangeError(`${subject} is not a number`);
    }
    return number;
}

function describeBody(body, name, colors, wearsTexture) {
    if (!body || !(body.geo instanceof Geometry)) {
        throw new Error(`the script must assign ${name} = {geo, mat}, with a geometry`);
    }
    const material = body.mat || new Material();
    body.geo.completeNormals();
    if (body.geo.attributes.position.count > mostVertices) {
        throw new RangeError(`${name}.geo passes the limit of ${mostVertices} vertices`);
    }
    return {
        kind: body.geo.kind,
        vertices: finiteFloats(body.geo.vertices, `${name}.geo`),
        indices: finiteFloats(body.geo.indices, `${name}.geo`),
        look: colorBytes([material.color, material.emissive || 0], `${name}.mat`),
        colors: colorBytes(colors, `the colours of ${name}`),
        isSheet: Boolean(material.side) || ['leaf', 'petal'].includes(body.geo.kind),
        shineThrough: numberOr(body.shineThrough, 0, `${name}.shineThrough`),
        opacity: material.transparent ? numberOr(material.opacity, 1, `${name}.mat.opacity`) : 1,
        piece: numberOr(material.map ? material.map.piece : undefined, -1, `${name}.mat.map`),
        wearsTexture,
    };
}

function describeMesh(mesh, colors, wearsTexture) {
    const own = mesh && mesh.geo instanceof Geometry ? mesh.geo.parameters : {};
    const height = numberOr(mesh && mesh.height, own.height || 2 * own.radius || 1, 'mesh.height');
    if (height < 1e-6) {
        throw new RangeError('mesh.height must be above 0');
    }
    // A copy is raised, since the petals may have the same geometry.
    const raised = mesh && mesh.geo instanceof Geometry ? {geo: mesh.geo.clone().translate(0, height / 2, 0)} : {};
    return Object.assign(describeBody(Object.assign({}, mesh, raised), 'mesh', colors, wearsTexture), {
        height,
        attenuation: numberOr(mesh.attenuation, 0.66, 'mesh.attenuation'),
        uniscale: Boolean(mesh.uniscale),
    });
}

function describePetals(petals, wearsTexture) {
    const [tiltFrom, tiltTo] = petals.ybias || [];
    const [skipFirst, skipLast, percent] = petals.offset || [];
    return Object.assign(describeBody(petals, 'petals', petals.color || [], wearsTexture), {
        tiltFrom: numberOr(tiltFrom, 0, 'petals.ybias'),
        tiltTo: numberOr(tiltTo, 0, 'petals.ybias'),
        skipFirst: numberOr(skipFirst, 0, 'petals.offset'),
        skipLast: numberOr(skipLast, 0, 'petals.offset'),
        // A percent of 100 still draws for each vertex, which a share of 1 does not.
        share: percent ? Math.min(numberOr(percent, 0, 'petals.offset') / 100, 0.9999999) : 1,
        usenormals: Boolean(petals.usenormals),
        center: Boolean(petals.center || petals.usecenter),
    });
}

function meshJob(request) {
    seedNoise(request);
    mostVertices = request.mostVertices;
    modelFile.pieces = Array.from(request.pieces || []);
    Object.assign(global, {color: new Array(request.segments), mesh: undefined, petals: undefined});
    return {
        run: guarded(script => {
            script.call({});
            return {};
        }),
        finish: guarded(() => {
            const {mesh, petals, color} = global;
            const hasMap = body => Boolean(body && body.mat && body.mat.map);
            const result = {mesh: describeMesh(mesh, color, hasMap(mesh) || !hasMap(petals)), log: logged, standIns};
            return petals ? Object.assign(result, {petals: describePetals(petals, hasMap(petals))}) : result;
        }),
    };
}
