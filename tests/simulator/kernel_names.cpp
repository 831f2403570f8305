// See kernel_names.h.
#include "tests/simulator/kernel_names.h"

#include <array>

namespace simulator {

const ExchangeNames& exchangeNames(Exchange exchange) {
    constexpr std::string_view pairwise =
        "ncclKernel_SendRecv_RING_SIMPLE_Sum_int8_t(ncclDevComm*, unsigned long, ncclWork*)";
    static constexpr std::array<ExchangeNames, 6> names{{
        {"c10d::allreduce_", "HcclAllreduce", "hcom_allReduce_", "allreduce", "allreduce", "nccl:all_reduce",
         "ncclKernel_AllReduce_RING_LL_Sum___nv_bfloat16(ncclDevComm*, unsigned long, ncclWork*)"},
        {"c10d::_allgather_base_", "HcclAllgatherBase", "hcom_allGather_", "allgather", "_allgather_base",
         "nccl:_all_gather_base",
         "ncclKernel_AllGather_RING_LL_Sum_int8_t(ncclDevComm*, unsigned long, ncclWork*)"},
        {"c10d::_reduce_scatter_base_", "HcclReduceScatterBase", "hcom_reduceScatter_", "reducescatter",
         "_reduce_scatter_base", "nccl:_reduce_scatter_base",
         "ncclKernel_ReduceScatter_RING_LL_Sum___nv_bfloat16(ncclDevComm*, unsigned long, ncclWork*)"},
        {"c10d::alltoall_base_", "HcclAlltoAll", "hcom_alltoall_", "alltoall", "all_to_all",
         "nccl:all_to_all", pairwise},
        {"c10d::send", "HcclSend", "hcom_send_", "send", "send", "nccl:send", pairwise},
        {"c10d::recv_", "HcclRecv", "hcom_receive_", "receive", "recv", "nccl:recv", pairwise},
    }};
    return names[static_cast<std::size_t>(exchange)];
}

AscendKernel ascendKernel(Kernel kernel) {
    switch (kernel) {
    case Kernel::Gather: return {"aclnnEmbedding", "aclnnEmbedding_GatherV2AiCore_GatherV2"};
    case Kernel::EmbeddingGradient:
        return {"aclnnEmbeddingDenseBackward",
                "aclnnEmbeddingDenseBackward_EmbeddingDenseGrad_EmbeddingDenseGrad", "MIX_AIV"};
    case Kernel::LayerNorm: return {"aclnnLayerNorm", "aclnnLayerNorm_LayerNormV3AiCore_LayerNormV3"};
    case Kernel::LayerNormGradient:
        return {"aclnnLayerNormBackward",
                "aclnnLayerNormBackward_LayerNormXBackpropV3AiCore_LayerNormXBackpropV3"};
    case Kernel::LayerNormWeightGradient:
        return {"aclnnLayerNormBackward",
                "aclnnLayerNormBackward_LayerNormBetaGammaBackpropV2AiCore_LayerNormBetaGammaBackpropV2",
                "MIX_AIV"};
    case Kernel::Linear: return {"aclnnAddmm", "aclnnAddmm_MatMulCommon_MatMulV2"};
    case Kernel::LinearInputGradient: return {"aclnnMm", "aclnnMm_MatMulCommon_MatMulV2"};
    case Kernel::LinearWeightGradient: return {"aclnnMm", "aclnnMm_MatMulV3Common_MatMulV3"};
    case Kernel::Attention:
        return {"aclnnFlashAttentionScore",
                "aclnnFlashAttentionScore_FlashAttentionScore_FlashAttentionScore", "MIX_AIC"};
    case Kernel::AttentionGradient:
        return {"aclnnFlashAttentionScoreGrad",
                "aclnnFlashAttentionScoreGrad_FlashAttentionScoreGrad_FlashAttentionScoreGrad", "MIX_AIC"};
    case Kernel::Gelu: return {"aclnnGelu", "aclnnGelu_GeluAiCore_Gelu"};
    case Kernel::GeluGradient: return {"aclnnGeluBackward", "aclnnGeluBackward_GeluGradAiCore_GeluGrad"};
    case Kernel::LogSoftmax: return {"aclnnLogSoftmax", "aclnnLogSoftmax_LogSoftmaxAiCore_LogSoftmaxV2"};
    case Kernel::LogSoftmaxGradient:
        return {"aclnnLogSoftmaxBackward", "aclnnLogSoftmaxBackward_LogSoftmaxGradAiCore_LogSoftmaxGrad"};
    case Kernel::NllLoss: return {"aclnnNLLLoss", "aclnnNLLLoss_NLLLossAiCore_NLLLoss", "MIX_AIV"};
    case Kernel::NllLossGradient:
        return {"aclnnNLLLossBackward", "aclnnNLLLossBackward_NLLLossGradAiCore_NLLLossGrad"};
    case Kernel::Add: return {"aclnnAdd", "aclnnAdd_AddAiCore_Add"};
    case Kernel::Scale: return {"aclnnMuls", "aclnnMuls_MulAiCore_Mul"};
    case Kernel::Sum: return {"aclnnReduceSum", "aclnnReduceSum_ReduceSumOpAiCore_ReduceSum", "MIX_AIV"};
    case Kernel::Norm:
        return {"aclnnLinalgVectorNorm", "aclnnLinalgVectorNorm_LpNormV2AiCore_LpNormV2", "MIX_AIV"};
    case Kernel::Fill: return {"aclnnInplaceFillScalar", "aclnnInplaceFillScalar_FillAiCore_Fill"};
    case Kernel::AdamW: return {"aclnnApplyAdamWV2", "aclnnApplyAdamWV2_ApplyAdamWV2_ApplyAdamWV2"};
    }
    return {};
}

std::string_view cudaKernelName(Kernel kernel) {
    switch (kernel) {
    case Kernel::Gather:
        return "void at::native::(anonymous namespace)::indexSelectLargeIndex<c10::BFloat16, long, unsigned "
               "int, 2, 2, -2, true>";
    case Kernel::EmbeddingGradient:
        return "void at::native::(anonymous namespace)::compute_grad_weight<c10::BFloat16, long>";
    case Kernel::LayerNorm:
        return "void at::native::(anonymous namespace)::vectorized_layer_norm_kernel<c10::BFloat16, float>";
    case Kernel::LayerNormGradient:
        return "void at::native::(anonymous "
               "namespace)::layer_norm_grad_input_kernel_vectorized<c10::BFloat16, float>";
    case Kernel::LayerNormWeightGradient:
        return "void at::native::(anonymous namespace)::GammaBetaBackwardCUDAKernel_32x32<c10::BFloat16, "
               "float>";
    case Kernel::Linear: return "ampere_bf16_s16816gemm_bf16_256x128_ldg8_relu_f2f_stages_64x3_tn";
    case Kernel::LinearInputGradient: return "ampere_bf16_s16816gemm_bf16_128x256_ldg8_f2f_stages_64x3_nn";
    case Kernel::LinearWeightGradient: return "ampere_bf16_s16816gemm_bf16_128x128_ldg8_f2f_stages_32x5_nt";
    case Kernel::Attention:
        return "void pytorch_flash::flash_fwd_kernel<pytorch_flash::Flash_fwd_kernel_traits<128, 128, 64, 4, "
               "cutlass::bfloat16_t>>(pytorch_flash::Flash_fwd_params)";
    case Kernel::AttentionGradient:
        return "void "
               "pytorch_flash::flash_bwd_dq_dk_dv_loop_seqk_parallel_kernel<pytorch_flash::Flash_bwd_kernel_"
               "traits<128, 64, 128, 8, cutlass::bfloat16_t>>(pytorch_flash::Flash_bwd_params)";
    case Kernel::Gelu:
        return "void at::native::vectorized_elementwise_kernel<4, at::native::GeluCUDAKernelImpl, "
               "at::detail::Array<char*, 2> >(int, at::native::GeluCUDAKernelImpl, at::detail::Array<char*, "
               "2>)";
    case Kernel::GeluGradient:
        return "void at::native::vectorized_elementwise_kernel<4, at::native::GeluBackwardCUDAKernelImpl, "
               "at::detail::Array<char*, 3> >(int, at::native::GeluBackwardCUDAKernelImpl, "
               "at::detail::Array<char*, 3>)";
    case Kernel::LogSoftmax:
        return "void at::native::(anonymous namespace)::cunn_SoftMaxForward<8, c10::BFloat16, float, "
               "c10::BFloat16, LogSoftMaxForwardEpilogue>";
    case Kernel::LogSoftmaxGradient:
        return "void at::native::(anonymous namespace)::cunn_SoftMaxBackward<8, c10::BFloat16, float, "
               "c10::BFloat16, LogSoftMaxBackwardEpilogue>";
    case Kernel::NllLoss:
        return "void at::native::(anonymous "
               "namespace)::nll_loss_forward_reduce_cuda_kernel_2d<c10::BFloat16, float, long>";
    case Kernel::NllLossGradient:
        return "void at::native::(anonymous "
               "namespace)::nll_loss_backward_reduce_cuda_kernel_2d<c10::BFloat16, long>";
    case Kernel::Add:
        return "void at::native::vectorized_elementwise_kernel<4, "
               "at::native::CUDAFunctor_add<c10::BFloat16>, at::detail::Array<char*, 3> >(int, "
               "at::native::CUDAFunctor_add<c10::BFloat16>, at::detail::Array<char*, 3>)";
    case Kernel::Scale:
        return "void at::native::vectorized_elementwise_kernel<4, at::native::MulFunctor<float>, "
               "at::detail::Array<char*, 2> >(int, at::native::MulFunctor<float>, at::detail::Array<char*, "
               "2>)";
    case Kernel::Sum:
        return "void at::native::reduce_kernel<512, 1, at::native::ReduceOp<c10::BFloat16, "
               "at::native::sum_functor<float>, unsigned int, c10::BFloat16, 4> >";
    case Kernel::Norm:
        return "void at::native::reduce_kernel<512, 1, at::native::ReduceOp<c10::BFloat16, "
               "at::native::NormTwoOps<float>, unsigned int, c10::BFloat16, 4> >";
    case Kernel::Fill:
        return "void at::native::vectorized_elementwise_kernel<4, at::native::FillFunctor<float>, "
               "at::detail::Array<char*, 1> >(int, at::native::FillFunctor<float>, at::detail::Array<char*, "
               "1>)";
    case Kernel::AdamW:
        return "void at::native::(anonymous "
               "namespace)::multi_tensor_apply_kernel<FusedOptimizerTensorListMetadata<4>, "
               "FusedAdamMathFunctor<c10::BFloat16, 4> >";
    }
    return {};
}

CudaResources cudaResources(Kernel kernel) {
    switch (kernel) {
    case Kernel::Gather:
    case Kernel::EmbeddingGradient: return {128, 32, 0, 100};
    case Kernel::LayerNorm: return {128, 40, 24, 75};
    case Kernel::LayerNormGradient: return {128, 40, 16, 75};
    case Kernel::LayerNormWeightGradient: return {512, 48, 8448, 30};
    case Kernel::Linear: return {256, 238, 147456, 13};
    case Kernel::LinearInputGradient: return {256, 234, 147456, 13};
    case Kernel::LinearWeightGradient: return {128, 230, 81920, 13};
    case Kernel::Attention: return {128, 255, 65536, 13};
    case Kernel::AttentionGradient: return {256, 255, 147456, 13};
    case Kernel::Gelu: return {128, 24, 0, 100};
    case Kernel::GeluGradient: return {128, 28, 0, 100};
    case Kernel::LogSoftmax:
    case Kernel::LogSoftmaxGradient: return {1024, 32, 4096, 100};
    case Kernel::NllLoss: return {32, 32, 256, 50};
    case Kernel::NllLossGradient: return {32, 32, 0, 50};
    case Kernel::Add: return {128, 22, 0, 100};
    case Kernel::Scale: return {128, 18, 0, 100};
    case Kernel::Sum:
    case Kernel::Norm: return {512, 32, 16, 100};
    case Kernel::Fill: return {128, 16, 0, 100};
    case Kernel::AdamW: return {512, 64, 0, 50};
    }
    return {};
}

} // namespace simulator
