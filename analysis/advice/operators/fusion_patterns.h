// The subgraphs for which CANN has a fusion pass.
#pragma once

namespace analysis::advice::tuning {

enum class Wiring {
    Chain,  // each operator feeds the next
    Join,   // the first two feed the third
    Bypass, // a chain in which the first also feeds the third
};

struct FusionPattern {
    const char* pass;
    const char* types; // | is either, and @ one of the sets below; case and underscores do not count
    Wiring wiring = Wiring::Chain;
};

constexpr const char* fusionTypeSets[][2] = {
    {"@product", "MatMul|MatMulV2|BatchMatMul|BatchMatMulV2"},
    {"@elementwise", "Relu|Pow|Add|Sub|Mul|Div|Abs|Ceil|Log|Sqrt|Exp|LeakyRelu"},
    {"@deconvolution", "Conv2DBackpropInputD|Conv2DTransposeD|Deconvolution"}};

constexpr FusionPattern fusionPatterns[] = {
    // Passes on the graph.
    {"FlashAttentionFusionPass", "@product Mul Softmax|SoftmaxV2 @product"},
    {"FlashAttentionFusionPass", "@product Mul TransData Softmax|SoftmaxV2 @product"},
    {"BMMStridedSliceDGeluFusionPass", "@product StridedSliceD Relu"},
    {"BMMConfusionTransposeDFusionPass", "@product ConfusionTransposeD Relu"},
    {"BMMConfusionTransposeDFusionPass", "@product ConfusionTransposeD"},
    {"BatchMatMulReduceMeanFusionPass", "@product Add Relu ReduceMean"},
    {"MatmulCastFusionPass", "@product Cast"},
    {"MatMulBiasAddFusionPass", "@product BiasAdd|Add"},
    {"BatchMatmulV2ReduceFusionPass", "BatchMatMulV2 ReduceSumD"},
    {"BatchMatmulV2ReduceFusionPass", "BatchMatMulV2 Cast ReduceSumD"},
    {"AFullyConnectionReshapePass", "FullyConnection Reshape"},
    {"GemmTransFusionPass", "Transpose Gemm"},
    {"Conv2DAddGroupNormFusionPass", "Conv2D Add GroupNorm"},
    {"ConvToFullyConnectionFusionPass", "Conv"},
    {"PadDepthwiseConv2dFusionPass", "PadD DepthwiseConv2D"},
    {"PadConv2dFusionPass", "PadD|PadDV3 Conv2D"},
    {"ConvBatchnormFusionPass", "Conv2D|Conv3D|DepthwiseConv2D BatchNorm"},
    {"AConv2dMulFusion", "Conv2D|Conv3D Mul"},
    {"TBEConvAddFusion", "Conv2D|Conv3D Add"},
    {"ConvCastFusionPass", "Conv2D Cast"},
    {"ConvCastFusionPass", "Conv2D TransData Cast"},
    {"ZBNupdateReluV2Conv2DBNreducePass", "BNTrainingUpdate ReluV2 Conv2D BNTrainingReduce"},
    {"Conv2DbpInputBiasAddFusionPass", "Conv2DBackpropInput BiasAdd"},
    {"Conv3DbpInputBiasAddFusionPass", "Conv3DBackpropInputD BiasAdd"},
    {"Conv2DTransposeBatchnormFusionPass", "Conv2DTranspose BatchNorm|BNInference"},
    {"Resnet50DbnDwFusionPass", "BNTrainingReduceGrad Conv2DBackpropFilterD"},
    {"RMSnormAddFusionPass", "RmsNorm Add"},
    {"CastReluCastFusionPass", "Cast Relu Cast"},
    {"ZConcatv2dFusionPass", "ConcatV2D ConcatV2D"},
    {"StridedSliceConcatFusionPass", "StridedSliceD StridedSliceD ConcatD", Wiring::Join},
    {"AvgPoolV2GradFusionPass", "AvgPoolV2Grad"},
    {"DropOutDoMaskFusionPass", "DropOutDoMaskV3D"},
    {"ZSplitVFusionPass", "SplitV"},
    {"AInplaceAddFusionPass", "InplaceAdd"},
    {"AInplaceSubFusionPass", "InplaceSub"},
    {"AInplaceUpdateFusionPass", "InplaceUpdate"},
    // Passes that keep the results in the unified buffer.
    {"MatMulDropoutDoMaskV3dFusionPass", "MatMul DropOutDoMaskV3D Add"},
    {"BatchMatMulDropoutDoMaskV3dFusionPass", "BatchMatMul DropOutDoMaskV3D Add"},
    {"MatmulReduceSumUbFusion", "BatchMatMul ReduceSum"},
    {"TbeBatchMatMulElementWiseFusionPass", "BatchMatMul|Gemm @elementwise"},
    {"ATbeMatMulElemwiseFusionPass", "MatMul|Gemm @elementwise"},
    {"TbeFullyconnectionElemwiseDequantFusionPass", "BatchMatMul|MatMul|FullyConnection @elementwise"},
    {"MatmulConfusiontransposeUbFusion", "MatMul MatMulTranspose"},
    {"BatchMatmulConfusiontransposeUbFusion", "BatchMatMul BatchMatMulTranspose"},
    {"TbeConv3dElemwisePass", "Conv3D @elementwise"},
    {"TbeConv3dDxElemwisePass", "Conv3DBackpropInput AddN LeakyReluGrad"},
    {"TbeConv3dDxElemwisePass", "Conv3DBackpropInput LeakyReluGrad"},
    {"TbeConvSigmoidMulQuantFusionPass", "Conv Sigmoid Mul Quant", Wiring::Bypass},
    {"TbeConv2DReluv2Pass", "Conv2D ReluV2"},
    {"TbeConvDoubleInFusionPass", "Conv2D @elementwise @elementwise"},
    {"TbeConv2dAddClipMulDivFusionPass", "Conv2D Add Clip Mul Div"},
    {"TbeConv2dAddClipMulDivFusionPass", "Conv2D Add Clip Mul"},
    {"TbeConv2dAddRelu6MulMulFusionPass", "Conv2D|DepthwiseConv2D Add Relu6 Mul Mul"},
    {"ConvClipByValueFusionPass", "Conv2D @elementwise"},
    {"TbeAippConvReluMaxpoolingFusion", "Conv2D @elementwise MaxPool|MaxPoolV3"},
    {"TbeConvBnreduceFusionPass", "Convolution BnReduce"},
    {"TbeBnupdateEltwiseFusionPass", "BnUpdate @elementwise"},
    {"TbeConv2DBackpropElemwiseFusionPass", "@deconvolution Add|ReluGradV2"},
    {"TbeDxElemwisePass", "@deconvolution LeakyRelu|PRelu"},
    {"TbeConv2dBackpropRequantFusionPass", "@deconvolution AscendRequant"},
    {"TbeConv2DBackpropDequantFusionPass", "@deconvolution AscendDequant"},
    {"TbeDwTransdataFusionPass", "TransData TransData Conv2DBackpropFilter", Wiring::Join},
    {"TbeDxTransdataFusionPass", "TransData TransData Conv2DBackpropInput", Wiring::Join},
    {"TbeReduceElemwiseFusionPass", "@elementwise CommReduce"},
    {"TbeReadSelectEltwiseFusionPass", "ReadSelect @elementwise"},
    {"TbeEltwiseWriteSelectFusionPass", "@elementwise WriteSelect"},
    {"TbeEltwiseFusionPass", "@elementwise @elementwise"},
    {"TbeEltwiseCastFusionPass", "Relu|Add|Mul|Sqrt Cast"},
    {"TbeEltwiseCastFusionPass", "Cast Relu|Add|Mul|Sqrt"}};

} // namespace analysis::advice::tuning
